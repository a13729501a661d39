//! A link preview's PNG.

use crowncap_picture::{Format, Picture, lay_out_picture};
use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use resvg::tiny_skia::IntRect;

use crate::{canvas::draw_region, font::measure_text, palette::PALETTE};

const DEFLATE_LEVEL: u8 = 3;

/// `picture` in [`Format::Landscape`].
pub fn render_png(picture: &Picture) -> Vec<u8> {
    let shapes = lay_out_picture(picture, Format::Landscape, &measure_text);
    let (width, height) = Format::Landscape.get_size();
    let region = IntRect::from_xywh(0, 0, width, height).expect("the format is not empty");
    encode_png(&draw_region(&shapes, 1.0, region), width, height)
        .expect("the pixels match the size, and writing to a Vec cannot fail")
}

fn encode_png(indices: &[u8], width: u32, height: u32) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(PALETTE.colors.as_flattened());
    encoder.set_filter(Filter::NoFilter);
    encoder.set_deflate_compression(DeflateCompression::Level(DEFLATE_LEVEL));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(indices)?;
    writer.finish()?;
    Ok(bytes)
}
