//! Edits to a study's annotations and to the shape of its tree.

use crowncap_pdn::{MAX_GAME_BYTES, MAX_NESTING, MAX_TAGS, normalise_comment};

use crate::{Annotation, EditError, NodeId, Placement, Study};

/// The marks that a move can be given, from the best to the worst.
pub const MARKS: [&str; 6] = ["!!", "!", "!?", "?!", "?", "??"];
/// The most bytes of comments in one study, which leaves room for its moves in a PDN game.
pub const MAX_COMMENT_BYTES: usize = MAX_GAME_BYTES / 2;
const MAX_TITLE_CHARS: usize = 100;
/// The most tags that the PDN writer adds to a study's own.
const WRITER_TAG_COUNT: usize = 4;
const TITLE_TAG: &str = "Event";

/// Whether `annotation` is one of [`MARKS`], or a glyph that stands for one.
fn is_mark(annotation: &Annotation) -> bool {
    matches!(annotation, Annotation::Mark(_) | Annotation::Glyph(1..=6))
}

/// Whether `entry` is a comment that is shown with its own node's move.
fn is_own_comment(entry: &(Placement, Annotation)) -> bool {
    entry.0 != Placement::AfterVariation && matches!(entry.1, Annotation::Comment(_))
}

impl Study {
    pub fn get_title(&self) -> Option<&str> {
        self.get_tag(TITLE_TAG)
    }

    pub fn set_title(&mut self, title: &str) -> Result<(), EditError> {
        let title: String = normalise_comment(title).chars().take(MAX_TITLE_CHARS).collect();
        let is_title = |(name, _): &(String, String)| name.eq_ignore_ascii_case(TITLE_TAG);
        if !self.tags.iter().any(is_title) && self.tags.len() + WRITER_TAG_COUNT >= MAX_TAGS {
            return Err(EditError::TooManyTags);
        }
        self.tags.retain(|tag| !is_title(tag));
        if !title.is_empty() {
            self.tags.insert(0, (TITLE_TAG.to_owned(), title.trim_end().to_owned()));
        }
        Ok(())
    }

    /// The text that [`set_comment`](Self::set_comment) replaces.
    pub fn get_comment(&self, id: NodeId) -> String {
        let comments = [Placement::BeforeMove, Placement::AfterMove];
        comments.map(|it| self.tree[id].join_comments(it)).join(" ").trim().to_owned()
    }

    /// Replaces the comments on the move of `id`, or on the first position. Blank text removes them.
    pub fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError> {
        let (comment, old_length) = (normalise_comment(text), self.get_comment(id).len());
        let lengths = self.tree.iter_annotations().map(|annotation| match annotation {
            Annotation::Comment(comment) => comment.len(),
            Annotation::Mark(_) | Annotation::Glyph(_) => 0,
        });
        let total_length: usize = lengths.sum();
        if comment.len() > old_length
            && total_length + comment.len() - old_length > MAX_COMMENT_BYTES
        {
            return Err(EditError::TooMuchText);
        }
        self.tree.get_annotations_mut(id).retain(|entry| !is_own_comment(entry));
        if !comment.is_empty() {
            self.tree.add_annotation(id, Placement::AfterMove, Annotation::Comment(comment));
        }
        Ok(())
    }

    pub fn get_mark(&self, id: NodeId) -> Option<String> {
        self.tree[id].annotations_at(Placement::AfterMove).find(|it| is_mark(it))?.to_symbol()
    }

    /// Gives the move of `id` one of [`MARKS`], or none. The root has no move to mark.
    pub fn set_mark(&mut self, id: NodeId, mark: Option<&str>) {
        let annotations = self.tree.get_annotations_mut(id);
        annotations.retain(|entry| !is_mark(&entry.1));
        if let Some(mark) = mark.filter(|mark| id != NodeId::ROOT && MARKS.contains(mark)) {
            annotations.insert(0, (Placement::AfterMove, Annotation::Mark(mark.to_owned())));
        }
    }

    /// Swaps the variation that holds `id` with the line that it branches from, and returns the new
    /// id of that node. Every other id is invalid afterwards.
    pub fn promote_variation(&mut self, id: NodeId) -> Result<NodeId, EditError> {
        let depth = self.tree[id].depth;
        let first = self.tree.ancestors(id).take_while(|&it| self.tree[it].depth == depth).last();
        let Some((first, parent)) = first.and_then(|it| Some((it, self.tree[it].parent?))) else {
            return Ok(id);
        };
        let mut children = self.tree[parent].children.clone();
        children.sort_by_key(|&child| child != first);
        self.replace_children(parent, &children, id)
    }

    /// Removes the move of `id` and all that follows it, and returns the new id of its parent. Every
    /// other id is invalid afterwards.
    pub fn delete_move(&mut self, id: NodeId) -> Result<NodeId, EditError> {
        let Some(parent) = self.tree[id].parent else { return Ok(id) };
        let mut children = self.tree[parent].children.clone();
        children.retain(|&child| child != id);
        self.replace_children(parent, &children, parent)
    }

    fn replace_children(
        &mut self,
        parent: NodeId,
        children: &[NodeId],
        kept: NodeId,
    ) -> Result<NodeId, EditError> {
        let (tree, kept) = self.tree.rebuild(parent, children, kept);
        if tree.get_max_depth() > MAX_NESTING {
            return Err(EditError::TooDeep);
        }
        let routes: Vec<_> =
            tree.continuation(NodeId::ROOT).filter_map(|it| tree[it].route).collect();
        if routes != self.game.history() {
            // The recorded result was that of another main line.
            self.game = self.game.rewound(0).extended(&routes);
            self.result = self.game.outcome().map(|outcome| outcome.winner().into());
        }
        self.tree = tree;
        Ok(kept)
    }
}
