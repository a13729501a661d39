//! A game with its tags, annotations and variations, as the analysis board edits it. No I/O.
//!
//! A [`Study`] converts without loss to and from PDN (`pdn`) and a link's query (`query`), and
//! flattens into the items of a move list (`list`). The `explorer` and `openings` say what is
//! known of a position.

mod edit;
pub mod explorer;
mod history;
mod list;
pub mod openings;
mod pdn;
mod query;
mod study;
mod tree;

pub use edit::{MARKS, MAX_COMMENT_BYTES};
pub use history::{History, Snapshot};
pub use list::ListItem;
pub use study::{EditError, Study};
pub use tree::{Annotation, MAX_NODE_COUNT, Node, NodeId, Placement, Tree};
