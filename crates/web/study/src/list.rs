//! The tree as a flat list in PDN's order, so that a screen can show any range of it.

use crate::{NodeId, Study, Tree};

/// One move of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListItem {
    pub node: NodeId,
    /// The move is the first of a variation.
    pub opens_variation: bool,
    /// The first moves of the variations that end with this move, the innermost first.
    pub closed_variations: Vec<NodeId>,
    /// The item before this one is not the move before this one.
    pub starts_row: bool,
}

impl Study {
    /// Every move, with each variation directly after the move that it replaces.
    pub fn list_moves(&self) -> Vec<ListItem> {
        let mut items = Vec::with_capacity(self.tree.node_count());
        if let Some(&first) = self.tree[NodeId::ROOT].children.first() {
            append_line(&self.tree, first, &mut items);
        }
        items
    }
}

fn append_line(tree: &Tree, first: NodeId, items: &mut Vec<ListItem>) {
    for node in tree.continuation(first) {
        let parent = tree[node].parent.unwrap_or(NodeId::ROOT);
        let opens_variation = tree[parent].children[0] != node;
        let starts_row = opens_variation || items.last().is_none_or(|last| last.node != parent);
        items.push(ListItem { node, opens_variation, closed_variations: Vec::new(), starts_row });
        for &variation in tree.get_variations(parent).iter().filter(|_| !opens_variation) {
            append_line(tree, variation, items);
            let last_index = items.len() - 1;
            items[last_index].closed_variations.push(variation);
        }
    }
}
