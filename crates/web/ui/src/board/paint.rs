//! Keeps a run of the board's elements up to date with one effect.
//!
//! A binding for each attribute of each square and cap would be some 300 of them, and would take
//! a slow phone several frames to set up.

use leptos::{html, prelude::*};
use web_sys::Element;

/// Draws each of `styles` that has changed on its own child of `parent`.
pub(super) fn paint_children<T: PartialEq + 'static>(
    parent: NodeRef<html::Div>,
    styles: impl Fn() -> Vec<T> + 'static,
    draw: fn(&Element, &T),
) {
    Effect::new(move |drawn: Option<Vec<T>>| {
        let Some(children) = parent.get().map(|parent| parent.children()) else {
            return Vec::new();
        };
        let (styles, drawn) = (styles(), drawn.unwrap_or_default());
        for (index, style) in styles.iter().enumerate() {
            if drawn.get(index) != Some(style)
                && let Some(child) = children.item(index as u32)
            {
                draw(&child, style);
            }
        }
        styles
    });
}
