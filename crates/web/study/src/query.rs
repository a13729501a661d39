//! A study as a link's query: the fields of [`GameLink`], then what version 2 adds.
//!
//! Nodes are numbered from 0 at the root: the main line first, so that a number there is a ply,
//! and then the moves of each `branch` in the order written. A value that refers to a node is
//! `NUMBER.TEXT`.

use crowncap_pdn::{GameResult, MAX_TAGS, is_valid_tag_name};
use crowncap_play::link::{GameLink, LinkError, Query, VERSION};
use crowncap_rules::{Route, Side};

use crate::{Annotation, NodeId, Placement, Study};

const RESULTS: [(&str, Option<GameResult>); 5] = [
    ("cream", Some(GameResult::Win(Side::Cream))),
    ("red", Some(GameResult::Win(Side::Red))),
    ("draw", Some(GameResult::Draw)),
    ("void", Some(GameResult::Void)),
    ("none", None),
];
/// The suffix of an annotation's field name, for each placement.
const PLACEMENTS: [(&str, Placement); 3] = [
    ("", Placement::AfterMove),
    ("-before", Placement::BeforeMove),
    ("-after", Placement::AfterVariation),
];

impl Study {
    /// The whole study as a query, without `?`. It may be too long for a link.
    pub fn to_query(&self) -> String {
        let base = self.to_link().with_truncated_names();
        let implied = crowncap_pdn::PdnGame::new(&base.game, [&base.names[0], &base.names[1]]);
        let mut fields = form_urlencoded::Serializer::new(String::new());
        if self.result != implied.result {
            let name = RESULTS.iter().find(|entry| entry.1 == self.result).map(|entry| entry.0);
            fields.append_pair("result", name.unwrap_or_default());
        }
        if self.tags != implied.tags {
            for (name, value) in &self.tags {
                fields.append_pair("tag", &format!("{name}.{value}"));
            }
        }
        let nodes = self.list_nodes_by_number();
        for (number, &id) in nodes.iter().enumerate() {
            for &variation in self.tree.get_variations(id) {
                let routes = self.tree.continuation(variation).filter_map(|id| self.tree[id].route);
                let moves: Vec<_> = routes.map(|route| route.text(self.game.notation())).collect();
                fields.append_pair("branch", &format!("{number}.{}", moves.join(" ")));
            }
        }
        for (number, &id) in nodes.iter().enumerate() {
            for (placement, annotation) in &self.tree[id].annotations {
                let suffix = PLACEMENTS.iter().find(|entry| entry.1 == *placement);
                let (kind, value) = match annotation {
                    Annotation::Mark(mark) => ("mark", format!("{number}.{mark}")),
                    Annotation::Glyph(glyph) => ("glyph", format!("{number}.{glyph}")),
                    Annotation::Comment(text) => ("comment", format!("{number}.{text}")),
                };
                fields.append_pair(&[kind, suffix.map_or("", |entry| entry.0)].concat(), &value);
            }
        }
        match fields.finish() {
            fields if fields.is_empty() => base.to_query(),
            fields => format!("{}&v={VERSION}&{fields}", base.to_query()),
        }
    }

    /// The number of `id` in this study's query, which its `ply` field takes.
    pub fn get_node_number(&self, id: NodeId) -> usize {
        match self.tree[id].depth {
            0 => self.tree[id].ply,
            _ => self.list_nodes_by_number().iter().position(|&it| it == id).unwrap_or_default(),
        }
    }

    /// The node with `number`, or the end of the main line if there is none.
    pub fn find_node_by_number(&self, number: usize) -> NodeId {
        let found = self.list_nodes_by_number().get(number).copied();
        found.unwrap_or_else(|| self.tree.find_at_offset(NodeId::ROOT, isize::MAX))
    }

    /// The study of a stored `query`, which may be longer than a link's.
    pub fn parse_stored(query: &str) -> Result<Self, LinkError> {
        Ok(Self::from_query(&Query::parse_unbounded(query)?)?.0)
    }

    /// Reads a study of either version, and the node that its `ply` field selects.
    pub fn from_query(query: &Query) -> Result<(Self, NodeId), LinkError> {
        let mut study = Self::from(GameLink::try_from(query)?);
        let mut nodes: Vec<_> = study.tree.continuation(NodeId::ROOT).collect();
        let mut tags = Vec::new();
        for (name, value) in query.fields() {
            let is_valid = match name {
                "result" => study.read_result(value),
                "tag" => read_tag(value).filter(|_| tags.len() < MAX_TAGS).map(|it| tags.push(it)),
                "branch" => study.read_branch(&mut nodes, value),
                _ => study.read_annotation(&nodes, name, value),
            };
            is_valid.ok_or_else(|| LinkError::invalid_field(name, value))?;
        }
        if !tags.is_empty() {
            study.tags = tags;
        }
        let ply = query.get_ply().unwrap_or_default();
        let selected = match query.get("line") {
            Some(moves) => study.read_side_line(moves, ply),
            None => study.find_node_by_number(ply),
        };
        Ok((study, selected))
    }

    fn list_nodes_by_number(&self) -> Vec<NodeId> {
        let mut nodes: Vec<_> = self.tree.continuation(NodeId::ROOT).collect();
        let mut number = 0;
        while let Some(&id) = nodes.get(number) {
            for &variation in self.tree.get_variations(id) {
                nodes.extend(self.tree.continuation(variation));
            }
            number += 1;
        }
        nodes
    }

    fn read_result(&mut self, value: &str) -> Option<()> {
        self.result = RESULTS.iter().find(|entry| entry.0 == value)?.1;
        Some(())
    }

    /// Adds the variation in `value`, and numbers its moves by appending them to `nodes`.
    fn read_branch(&mut self, nodes: &mut Vec<NodeId>, value: &str) -> Option<()> {
        let (mut parent, moves) = split_node(nodes, value)?;
        // A variation replaces a move, so none follows the end of a line.
        self.tree[parent].children.first()?;
        for text in moves.split_ascii_whitespace() {
            parent = self.append_move(parent, self.read_route(parent, text)?).ok()?;
            nodes.push(parent);
        }
        Some(())
    }

    /// Adds the annotation in `value`, or does nothing if `name` is not an annotation's field.
    fn read_annotation(&mut self, nodes: &[NodeId], name: &str, value: &str) -> Option<()> {
        let (kind, suffix) = name.split_at(name.find('-').unwrap_or(name.len()));
        let placement = PLACEMENTS.iter().find(|entry| entry.0 == suffix);
        let (Some(&(_, placement)), "mark" | "glyph" | "comment") = (placement, kind) else {
            return Some(());
        };
        let (id, text) = split_node(nodes, value)?;
        let annotation = match kind {
            "comment" => Annotation::Comment(text.to_owned()),
            "glyph" => Annotation::Glyph(text.parse().ok()?),
            _ if is_mark(text) => Annotation::Mark(text.to_owned()),
            _ => return None,
        };
        self.tree.add_annotation(id, placement, annotation);
        Some(())
    }

    /// Adds version 1's `line`, whose `moves` run from the start for as long as they are legal,
    /// and returns the node after `ply` of them.
    fn read_side_line(&mut self, moves: &str, ply: usize) -> NodeId {
        let mut line = vec![NodeId::ROOT];
        for text in moves.split_ascii_whitespace() {
            let parent = line[line.len() - 1];
            match self.read_route(parent, text).map(|route| self.add_move(parent, route)) {
                Some(Ok(id)) => line.push(id),
                _ => break,
            }
        }
        line[ply.min(line.len() - 1)]
    }

    fn read_route(&self, parent: NodeId, text: &str) -> Option<Route> {
        let position = self.tree[parent].position;
        position.read_route(self.game.rules(), text).ok().filter(|_| position.theirs().has_any())
    }
}

/// Splits `NUMBER.TEXT` into the node with that number and the text.
fn split_node<'a>(nodes: &[NodeId], value: &'a str) -> Option<(NodeId, &'a str)> {
    let (number, text) = value.split_once('.')?;
    Some((*nodes.get(number.parse::<usize>().ok()?)?, text))
}

/// Splits `NAME.VALUE`. PDN writes a tag's name unescaped, so it must be an identifier, and not
/// one of the tags that the writer adds itself.
fn read_tag(field: &str) -> Option<(String, String)> {
    const RESERVED: [&str; 4] = ["FEN", "GameType", "SetUp", "Variant"];
    let (name, value) = field.split_once('.')?;
    let is_valid = is_valid_tag_name(name)
        && !RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(name));
    is_valid.then(|| (name.to_owned(), value.to_owned()))
}

/// PDN writes a mark unescaped after its move, so it may hold nothing else.
fn is_mark(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|it| matches!(it, '!' | '?'))
}
