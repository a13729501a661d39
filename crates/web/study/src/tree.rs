//! The tree of moves. Nodes live in one `Vec`, so no operation recurses along a long game.

use std::{iter::successors, ops::Index};

use crowncap_rules::{Position, Route};

/// The most nodes that a tree may be given by a link or by edits. A PDN game of the greatest
/// allowed size has no more, since a move takes at least four bytes.
pub const MAX_NODE_COUNT: usize = crowncap_pdn::MAX_GAME_BYTES / 4;

/// Identifies a node within its [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The start position, which no move leads to.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotation {
    /// `!`, `?!` and the like.
    Mark(String),
    /// A numeric annotation glyph.
    Glyph(u8),
    Comment(String),
}

impl Annotation {
    /// The symbol for a mark or a glyph. A glyph with no usual symbol is `$` and its number.
    pub fn to_symbol(&self) -> Option<String> {
        const MOVE_SYMBOLS: [&str; 7] = ["!", "?", "!!", "??", "!?", "?!", "*"];
        const ADVANTAGE_SYMBOLS: [&str; 6] = [" +=", " =+", " +/−", " −/+", " +−", " −+"];
        Some(match self {
            Self::Mark(mark) => mark.clone(),
            Self::Glyph(glyph @ 1..=7) => MOVE_SYMBOLS[usize::from(glyph - 1)].to_owned(),
            Self::Glyph(10) => " =".to_owned(),
            Self::Glyph(13) => " ∞".to_owned(),
            Self::Glyph(glyph @ 14..=19) => ADVANTAGE_SYMBOLS[usize::from(glyph - 14)].to_owned(),
            Self::Glyph(glyph) => format!(" ${glyph}"),
            Self::Comment(_) => return None,
        })
    }
}

/// Where an annotation is written, relative to its node's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// At the start of the variation that the move begins.
    BeforeMove,
    /// After the move or, on the root, before the game's first move.
    AfterMove,
    /// After the end of the variation that the move begins.
    AfterVariation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// `None` on the root.
    pub parent: Option<NodeId>,
    /// The move that leads here. `None` on the root.
    pub route: Option<Route>,
    /// The position after `route`.
    pub position: Position,
    /// The number of moves from the root to this node.
    pub ply: usize,
    /// The number of nested variations that contain this node: 0 on the main line.
    pub depth: usize,
    /// The first child continues this node's line, and each other one begins a variation.
    pub children: Vec<NodeId>,
    pub annotations: Vec<(Placement, Annotation)>,
}

impl Node {
    pub fn annotations_at(&self, placement: Placement) -> impl Iterator<Item = &Annotation> {
        self.annotations.iter().filter(move |entry| entry.0 == placement).map(|entry| &entry.1)
    }

    /// The comments at `placement`, as one text.
    pub fn join_comments(&self, placement: Placement) -> String {
        let comments = self.annotations_at(placement).filter_map(|annotation| match annotation {
            Annotation::Comment(comment) => Some(comment.trim()),
            Annotation::Mark(_) | Annotation::Glyph(_) => None,
        });
        comments.collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Tree {
    pub(crate) fn new(start: Position) -> Self {
        let root = Node {
            parent: None,
            route: None,
            position: start,
            ply: 0,
            depth: 0,
            children: Vec::new(),
            annotations: Vec::new(),
        };
        Self { nodes: vec![root] }
    }

    /// The number of nodes, the root included.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// `id`, then its parent, and so on up to the root.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent)
    }

    /// `id`, then each first child down to the end of its line.
    pub fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].children.first().copied())
    }

    /// The first moves of the variations that branch off after `id`.
    pub fn get_variations(&self, id: NodeId) -> &[NodeId] {
        self[id].children.get(1..).unwrap_or_default()
    }

    /// The node `offset` plies after `id` along its line, or before it if negative, clamped to
    /// the line's ends.
    pub fn find_at_offset(&self, id: NodeId, offset: isize) -> NodeId {
        let count = offset.unsigned_abs().saturating_add(1);
        let found = match offset {
            ..0 => self.ancestors(id).take(count).last(),
            _ => self.continuation(id).take(count).last(),
        };
        found.unwrap_or(id)
    }

    /// The alternative to `id`'s move that is `offset` after it among its siblings, or `id`.
    pub fn find_sibling(&self, id: NodeId, offset: isize) -> NodeId {
        let sibling = self[id].parent.and_then(|parent| {
            let siblings = &self[parent].children;
            let index = siblings.iter().position(|&sibling| sibling == id)?;
            siblings.get(index.checked_add_signed(offset)?).copied()
        });
        sibling.unwrap_or(id)
    }

    /// The last node of the main line on the way to `id`, which is `id` if that is on it.
    pub fn find_branch_point(&self, id: NodeId) -> NodeId {
        self.ancestors(id).find(|&id| self[id].depth == 0).unwrap_or(NodeId::ROOT)
    }

    /// The comments to show at `id`, in their written order: those before its move, those after
    /// it and, at the end of a variation, those after that variation.
    pub fn list_comments(&self, id: NodeId) -> Vec<String> {
        let node = &self[id];
        let line = self.ancestors(id).take_while(|&other| self[other].depth == node.depth);
        let ended = node.children.is_empty().then(|| line.last()).flatten();
        let own = [Placement::BeforeMove, Placement::AfterMove].map(|it| node.join_comments(it));
        let trailing = ended.map(|first| self[first].join_comments(Placement::AfterVariation));
        own.into_iter().chain(trailing).filter(|comment| !comment.is_empty()).collect()
    }

    /// The first child of `parent` that makes the same move as `route`.
    pub fn find_child(&self, parent: NodeId, route: Route) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self.has_move(child, route))
    }

    pub(crate) fn has_move(&self, id: NodeId, route: Route) -> bool {
        self[id].route.is_some_and(|own| own.as_move() == route.as_move())
    }

    /// The `depth` that a new child of `parent` would have.
    pub(crate) fn get_child_depth(&self, parent: NodeId) -> usize {
        self[parent].depth + usize::from(!self[parent].children.is_empty())
    }

    /// Adds `route`, which must be legal after `parent`, as its last child.
    pub(crate) fn append_child(&mut self, parent: NodeId, route: Route) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node {
            parent: Some(parent),
            route: Some(route),
            position: self[parent].position.after(route.as_move()),
            ply: self[parent].ply + 1,
            depth: self.get_child_depth(parent),
            children: Vec::new(),
            annotations: Vec::new(),
        });
        self.nodes[parent.0].children.push(id);
        id
    }

    pub(crate) fn iter_annotations(&self) -> impl Iterator<Item = &Annotation> {
        self.nodes.iter().flat_map(|node| &node.annotations).map(|entry| &entry.1)
    }

    pub(crate) fn get_annotations_mut(&mut self, id: NodeId) -> &mut Vec<(Placement, Annotation)> {
        &mut self.nodes[id.0].annotations
    }

    /// A copy in which `parent` has `children`, in that order, with the copy of the node `kept`.
    pub(crate) fn rebuild(
        &self,
        parent: NodeId,
        children: &[NodeId],
        kept: NodeId,
    ) -> (Self, NodeId) {
        let (mut tree, mut kept_copy) = (Self::new(self[NodeId::ROOT].position), NodeId::ROOT);
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((id, copy)) = pending.pop() {
            for (placement, annotation) in &self[id].annotations {
                tree.add_annotation(copy, *placement, annotation.clone());
            }
            if tree[copy].depth < self[id].depth {
                // A promoted move's comments now follow it, and PDN has its mark come first.
                let annotations = tree.get_annotations_mut(copy);
                annotations.sort_by_key(|entry| !matches!(entry.1, Annotation::Mark(_)));
            }
            if id == kept {
                kept_copy = copy;
            }
            for &child in if id == parent { children } else { &self[id].children } {
                pending.extend(self[child].route.map(|it| (child, tree.append_child(copy, it))));
            }
        }
        (tree, kept_copy)
    }

    pub(crate) fn get_max_depth(&self) -> usize {
        self.nodes.iter().map(|node| node.depth).max().unwrap_or_default()
    }

    /// Adds `annotation` to `id`. Only the first move of a variation has any `placement` but
    /// [`Placement::AfterMove`].
    pub(crate) fn add_annotation(
        &mut self,
        id: NodeId,
        placement: Placement,
        annotation: Annotation,
    ) {
        let begins_variation = self[id].parent.is_some_and(|it| self[it].depth < self[id].depth);
        let placement = if begins_variation { placement } else { Placement::AfterMove };
        self.nodes[id.0].annotations.push((placement, annotation));
    }
}
