//! The pictures that players post and chats preview.
//!
//! A [`Picture`] is data, and [`lay_out_picture`] turns it into a list of [`Shape`]s. The browser
//! draws that list on a canvas, and the server rasterises it for link previews and GIFs.
//!
//! ```
//! use crowncap_picture::{Figure, Format, Picture, Row, Shape, lay_out_picture};
//!
//! let row = Row { rank: 1, name: "Ada".into(), score: "5".into() };
//! let picture = Picture {
//!     title: "Ada wins".into(),
//!     subtitle: "Weekend Cup".into(),
//!     caption: "16 players".into(),
//!     figure: Figure::Podium(vec![row]),
//! };
//! let shapes = lay_out_picture(&picture, Format::Portrait, &|text| text.len() as f32 * 0.6);
//! assert!(shapes.iter().any(|it| matches!(it, Shape::Text { text, .. } if text == "Ada wins")));
//! ```

mod board;
pub mod color;
mod content;
mod layout;
mod ranking;
mod scene;
mod shape;

pub use content::{BoardFigure, Figure, Motion, Picture, Row};
pub use layout::{Format, lay_out_picture};
pub use scene::MeasureText;
pub use shape::{Art, Rect, Shape};
