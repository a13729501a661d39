//! Conversion to and from PDN's model, which nests each variation after the move it replaces.
//!
//! Recursion here follows nesting only, which is at most [`crowncap_pdn::MAX_NESTING`] deep.

use crowncap_pdn::{Line, Note, PdnGame, Ply};

use crate::{Annotation, NodeId, Placement, Study, Tree};

impl From<&PdnGame> for Study {
    fn from(pdn: &PdnGame) -> Self {
        let mut tree = Tree::new(pdn.start);
        import_line(&mut tree, NodeId::ROOT, &pdn.line, false);
        // A game whose only moves are in brackets has its first variation as the main line.
        let routes: Vec<_> =
            tree.continuation(NodeId::ROOT).filter_map(|id| tree[id].route).collect();
        let game = pdn.game().extended(&routes[pdn.line.plies.len()..]);
        Self { tags: pdn.tags.clone(), player: None, result: pdn.result, tree, game }
    }
}

impl Study {
    /// The whole study, whichever line is on the board.
    pub fn to_pdn(&self) -> PdnGame {
        let notes = export_annotations(&self.tree, NodeId::ROOT, Placement::AfterMove).collect();
        let first = self.tree[NodeId::ROOT].children.first();
        let plies = first.map_or_else(Vec::new, |&first| export_plies(&self.tree, first));
        PdnGame {
            tags: self.tags.clone(),
            rule_set: self.game.rule_set(),
            start: self.game.start(),
            line: Line { notes, plies },
            result: self.result,
        }
    }
}

/// Adds `line` after `parent`, and returns the node of its first move, if it has one.
fn import_line(tree: &mut Tree, parent: NodeId, line: &Line, is_variation: bool) -> Option<NodeId> {
    // The moves go in first, so that each is its parent's first child and no variation is.
    let mut nodes = vec![parent];
    for ply in &line.plies {
        nodes.push(tree.append_child(nodes[nodes.len() - 1], ply.route));
    }
    let first = nodes.get(1).copied();
    let leading = match first.filter(|_| is_variation) {
        Some(first) => (first, Placement::BeforeMove),
        None => (parent, Placement::AfterMove),
    };
    import_notes(tree, parent, &line.notes, leading, false);
    for (index, ply) in line.plies.iter().enumerate() {
        let target = (nodes[index + 1], Placement::AfterMove);
        import_notes(tree, nodes[index], &ply.notes, target, index > 0 || !is_variation);
    }
    first
}

/// Adds the variations in `notes` after `parent`, and the annotations to `target`.
///
/// With `follows_variations`, an annotation after a variation is attached to that variation, so
/// that "{if} (a) {or} (b)" keeps its order.
fn import_notes(
    tree: &mut Tree,
    parent: NodeId,
    notes: &[Note],
    mut target: (NodeId, Placement),
    follows_variations: bool,
) {
    for note in notes {
        let annotation = match note {
            Note::Strength(mark) => Annotation::Mark(mark.clone()),
            Note::Glyph(glyph) => Annotation::Glyph(*glyph),
            Note::Comment(text) => Annotation::Comment(text.clone()),
            Note::Variation(line) => {
                let first = import_line(tree, parent, line, true);
                if let Some(first) = first.filter(|_| follows_variations) {
                    target = (first, Placement::AfterVariation);
                }
                continue;
            }
        };
        tree.add_annotation(target.0, target.1, annotation);
    }
}

/// The line that begins with the move of `first`.
fn export_plies(tree: &Tree, first: NodeId) -> Vec<Ply> {
    let export_ply = |id: NodeId| {
        let (parent, route) = tree[id].parent.zip(tree[id].route)?;
        let mut notes: Vec<_> = export_annotations(tree, id, Placement::AfterMove).collect();
        if tree[parent].children[0] == id {
            for &variation in tree.get_variations(parent) {
                notes.push(Note::Variation(Line {
                    notes: export_annotations(tree, variation, Placement::BeforeMove).collect(),
                    plies: export_plies(tree, variation),
                }));
                notes.extend(export_annotations(tree, variation, Placement::AfterVariation));
            }
        }
        Some(Ply { route, notes })
    };
    tree.continuation(first).filter_map(export_ply).collect()
}

fn export_annotations(tree: &Tree, id: NodeId, placement: Placement) -> impl Iterator<Item = Note> {
    tree[id].annotations_at(placement).map(|annotation| match annotation {
        Annotation::Mark(mark) => Note::Strength(mark.clone()),
        Annotation::Glyph(glyph) => Note::Glyph(*glyph),
        Annotation::Comment(text) => Note::Comment(text.clone()),
    })
}
