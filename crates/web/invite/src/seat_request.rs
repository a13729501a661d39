//! The request for an invitation's seat.
//!
//! Its idempotency key is stored until the server answers. If the response with the session cookie
//! is lost, a retry therefore finds the same anonymous account, even after a reload.

use crowncap_online::{
    api::{self, IdempotencyKey},
    auth::Auth,
    error::RequestError,
    paths::format_table_path,
};
use crowncap_protocol::{AcceptInvitation, AcceptedInvitation, InvitationToken};
use crowncap_ui::{local, router};

const STORAGE_KEY: &str = "crowncap.seat-request";

fn load_key(token: InvitationToken) -> Option<IdempotencyKey> {
    let (stored_token, key): (InvitationToken, _) = local::read(STORAGE_KEY).ok()??;
    (stored_token == token).then_some(key)
}

/// Whether an earlier request for the seat of `token` got no response.
pub fn is_unanswered(token: InvitationToken) -> bool {
    load_key(token).is_some()
}

/// Takes the seat, and replaces this page with the table's.
pub async fn request_seat(
    token: InvitationToken,
    form: AcceptInvitation,
) -> Result<(), RequestError> {
    let key = load_key(token).unwrap_or_else(IdempotencyKey::generate);
    // A value that cannot be stored is still kept in memory.
    local::write(STORAGE_KEY, &(token, key)).ok();
    let result = api::post_with_key(&format!("invitations/{token}/join"), &form, Some(key)).await;
    let may_be_seated = result.as_ref().is_err_and(|error| error.is_transient());
    if !may_be_seated {
        local::remove(STORAGE_KEY);
    }
    let AcceptedInvitation { code, me } = result?;
    Auth::get().set_signed_in(me);
    router::go_instead(&format_table_path(code));
    Ok(())
}
