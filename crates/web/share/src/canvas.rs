//! Draws a picture on a canvas, and encodes it as a JPEG.

use std::f64::consts::FRAC_PI_2;

use crowncap_picture::{Art, Format, Picture, Rect, Shape, color::Color, lay_out_picture};
use js_sys::{Array, Promise};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d as Context, File, FilePropertyBag, FileReader,
    HtmlCanvasElement, HtmlImageElement,
};

pub const FILE_NAME: &str = "crowncap.jpg";
const MEDIA_TYPE: &str = "image/jpeg";
const JPEG_QUALITY: f64 = 0.86;
/// As in base.css.
const FONT_FAMILY: &str = r#"-apple-system, "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif"#;
const MEASURED_FONT_SIZE: f32 = 100.0;

#[derive(Clone)]
pub struct Image {
    pub file: File,
    /// Unlike a blob's URL, this can be saved by a long press in an in-app browser.
    pub data_url: String,
}

pub async fn draw_picture(picture: &Picture) -> Result<Image, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let (width, height) = Format::Portrait.get_size();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: Context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    set_font_size(&context, MEASURED_FONT_SIZE);
    let measure_text = |text: &str| {
        context.measure_text(text).map_or(0.0, |it| it.width() as f32 / MEASURED_FONT_SIZE)
    };
    let mut sprites = Vec::new();
    for shape in lay_out_picture(picture, Format::Portrait, &measure_text) {
        match shape {
            Shape::Fill { bounds, radius, color } => {
                set_color(&context, color);
                fill_rounded_rect(&context, bounds, radius.into())?;
            }
            Shape::Image { bounds, art } => {
                let key = (art, bounds.width as u32, bounds.height as u32);
                let sprite = get_sprite(&mut sprites, key).await?;
                let [x, y] = [bounds.x, bounds.y].map(|it| it.round().into());
                context.draw_image_with_html_image_element(&sprite, x, y)?;
            }
            Shape::Text { text, x, baseline, font_size, color } => {
                set_color(&context, color);
                set_font_size(&context, font_size);
                context.fill_text(&text, x.into(), baseline.into())?;
            }
        }
    }
    encode_canvas(&canvas).await
}

fn set_font_size(context: &Context, size: f32) {
    context.set_font(&format!("800 {}px {FONT_FAMILY}", size as u32));
}

fn set_color(context: &Context, color: Color) {
    context.set_fill_style_str(&format!("#{color:06x}"));
}

/// `roundRect` is newer than the oldest supported browsers.
fn fill_rounded_rect(context: &Context, bounds: Rect, radius: f64) -> Result<(), JsValue> {
    let [left, top] = [bounds.x, bounds.y].map(|it| f64::from(it) + radius);
    let [right, bottom] =
        [bounds.get_right(), bounds.get_bottom()].map(|it| f64::from(it) - radius);
    context.begin_path();
    for (quadrant, (x, y)) in
        (0..).zip([(right, bottom), (left, bottom), (left, top), (right, top)])
    {
        let angle = f64::from(quadrant) * FRAC_PI_2;
        context.arc(x, y, radius, angle, angle + FRAC_PI_2)?;
    }
    context.fill();
    Ok(())
}

/// An image, its width and its height.
type SpriteKey = (Art, u32, u32);

async fn get_sprite(
    cache: &mut Vec<(SpriteKey, HtmlImageElement)>,
    key @ (art, width, height): SpriteKey,
) -> Result<HtmlImageElement, JsValue> {
    if let Some((_, sprite)) = cache.iter().find(|entry| entry.0 == key) {
        return Ok(sprite.clone());
    }
    let sprite = HtmlImageElement::new()?;
    let svg = js_sys::encode_uri_component(&art.format_svg(width, height));
    sprite.set_src(&format!("data:image/svg+xml,{}", String::from(svg)));
    JsFuture::from(sprite.decode()).await?;
    cache.push((key, sprite.clone()));
    Ok(sprite)
}

async fn encode_canvas(canvas: &HtmlCanvasElement) -> Result<Image, JsValue> {
    let encoded = Promise::new(&mut |resolve, reject| {
        let quality = JPEG_QUALITY.into();
        if canvas.to_blob_with_type_and_encoder_options(&resolve, MEDIA_TYPE, &quality).is_err() {
            reject.call0(&JsValue::NULL).ok();
        }
    });
    let blob: Blob = JsFuture::from(encoded).await?.dyn_into()?;
    let options = FilePropertyBag::new();
    options.set_type(MEDIA_TYPE);
    let file = File::new_with_blob_sequence_and_options(&Array::of1(&blob), FILE_NAME, &options)?;

    let reader = FileReader::new()?;
    reader.read_as_data_url(&blob)?;
    JsFuture::from(Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)))).await?;
    Ok(Image { file, data_url: reader.result()?.as_string().ok_or(JsValue::NULL)? })
}
