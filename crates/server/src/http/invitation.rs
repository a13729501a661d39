//! An invitation's QR code.

use axum::{extract::Path, http::header, response::IntoResponse};
use crowncap_protocol::{ApiError, Code};
use qrcode::{Color, EcLevel, QrCode};

use super::{caller::Caller, error::ApiResult};
use crate::store::Identity;

/// The blank margin that a camera needs, in modules.
const QUIET_ZONE: usize = 4;

/// The invitation as an SVG image. It is drawn for any code, so it gives away nothing.
pub async fn get_qr_code(
    (caller, _): (Caller, Identity),
    Path(code): Path<String>,
) -> ApiResult<impl IntoResponse> {
    render_qr_code(format!("{}/t/{}", caller.site, code.parse::<Code>()?))
}

/// The same for a token, which is not verified.
pub async fn get_invitation_qr_code(
    (caller, _): (Caller, Identity),
    Path(token): Path<String>,
) -> ApiResult<impl IntoResponse> {
    let path = token.parse::<crowncap_protocol::InvitationToken>()?.to_invitation_path();
    render_qr_code(format!("{}{path}", caller.site))
}

fn render_qr_code(link: String) -> ApiResult<impl IntoResponse> {
    let qr =
        QrCode::with_error_correction_level(link, EcLevel::M).map_err(|_| ApiError::TooLong)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], render_svg(&qr)))
}

/// One stroke for each run of dark modules, which is a quarter of the size of the crate's SVG.
fn render_svg(qr: &QrCode) -> String {
    let mut path = String::new();
    for (y, row) in qr.to_colors().chunks(qr.width()).enumerate() {
        path += &format!("M{QUIET_ZONE} {}.5", y + QUIET_ZONE);
        for run in row.chunk_by(|a, b| a == b) {
            let (length, dark) = (run.len(), run[0] == Color::Dark);
            path += &if dark { format!("h{length}") } else { format!("m{length} 0") };
        }
    }
    let size = qr.width() + 2 * QUIET_ZONE;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {size} {size}' \
         shape-rendering='crispEdges'><path fill='#fff' d='M0 0h{size}v{size}H0'/>\
         <path stroke='#000' d='{path}'/></svg>"
    )
}
