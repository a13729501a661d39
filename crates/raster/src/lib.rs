//! Draws a [`Picture`](crowncap_picture::Picture) as a PNG, and a game as an animated GIF.
//!
//! Both use one fixed palette, which keeps a preview small and a GIF free of flicker.

mod animation;
mod canvas;
mod font;
mod palette;
mod preview;

pub use animation::render_gif;
pub use preview::render_png;
