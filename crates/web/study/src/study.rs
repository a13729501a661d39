use crowncap_pdn::{GameResult, MAX_NESTING, PdnGame};
use crowncap_play::link::GameLink;
use crowncap_rules::{Game, Outcome, Route, Side};

use crate::{MAX_NODE_COUNT, NodeId, Tree};

/// The tags that name Cream's player and Red's.
const PLAYER_TAGS: [&str; 2] = ["White", "Black"];

/// A game with its tags, result, annotations and variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// PDN tags, without those that the other fields stand for.
    pub tags: Vec<(String, String)>,
    /// The side that the person who made the study's link played.
    pub player: Option<Side>,
    pub(crate) result: Option<GameResult>,
    pub(crate) tree: Tree,
    /// The main line of `tree`, with the rules and any ending that the moves do not show.
    pub(crate) game: Game,
}

/// Why an edit was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    /// The move is not legal after its parent node.
    IllegalMove,
    /// The variation would nest deeper than PDN is read: [`MAX_NESTING`].
    TooDeep,
    /// The tree would have more than [`MAX_NODE_COUNT`] nodes.
    TooLarge,
    /// The comments would have more than [`MAX_COMMENT_BYTES`](crate::MAX_COMMENT_BYTES) in all.
    TooMuchText,
    /// The game would have more tags than PDN is read with.
    TooManyTags,
}

impl From<GameLink> for Study {
    fn from(GameLink { game, names, player }: GameLink) -> Self {
        let PdnGame { tags, result, .. } = PdnGame::new(&game, [&names[0], &names[1]]);
        let mut tree = Tree::new(game.start());
        game.history().iter().fold(NodeId::ROOT, |parent, &route| tree.append_child(parent, route));
        Self { tags, player, result, tree, game }
    }
}

impl Study {
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn main_line(&self) -> &Game {
        &self.game
    }

    pub fn result(&self) -> Option<GameResult> {
        self.result
    }

    /// The value of the tag called `name`, unless it is absent or a placeholder such as `?`.
    pub fn get_tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| value.contains(|it| !"?.- ".contains(it)))
    }

    pub fn get_player_name(&self, side: Side) -> Option<&str> {
        self.get_tag(PLAYER_TAGS[side as usize])
    }

    /// The main line and its players.
    pub fn to_link(&self) -> GameLink {
        let names = Side::BOTH.map(|side| self.get_player_name(side).unwrap_or_default().into());
        GameLink { game: self.game.clone(), names, player: self.player }
    }

    /// The game from the start to `id`. A draw by repetition or move count stands only at the
    /// end of a line, since a recorded line may go on past one.
    pub fn get_game_at(&self, id: NodeId) -> Game {
        let variation = self.tree.ancestors(id).take_while(|&id| self.tree[id].depth > 0);
        let mut routes: Vec<_> = variation.filter_map(|id| self.tree[id].route).collect();
        routes.reverse();
        let mut game = self.game.rewound(self.tree[id].ply - routes.len());
        if !routes.is_empty() {
            game = game.extended(&routes);
        }
        if !self.tree[id].children.is_empty() {
            game.reopen();
        }
        game
    }

    /// The node that `route` leads to from `parent`, if the tree has it.
    pub fn find_move(&self, parent: NodeId, route: Route) -> Option<NodeId> {
        match self.get_final_move(parent) {
            Some((grandparent, final_route)) => self
                .list_repetitions(grandparent, final_route)
                .find_map(|repetition| self.tree.find_child(repetition, route)),
            None => self.tree.find_child(parent, route),
        }
    }

    /// Plays `route` after `parent`, adding a node unless there is one, and returns that node.
    ///
    /// The main line of a game with a result is what was played, so it never grows. A move after
    /// its end goes in a variation that repeats the final move, which is how PDN can hold it.
    pub fn add_move(&mut self, mut parent: NodeId, route: Route) -> Result<NodeId, EditError> {
        if let Some(existing) = self.find_move(parent, route) {
            return Ok(existing);
        }
        let position = self.tree[parent].position;
        if position.theirs().is_empty() || !position.routes(self.game.rules()).contains(&route) {
            return Err(EditError::IllegalMove);
        }
        if let Some((grandparent, final_route)) = self.get_final_move(parent) {
            let repetition = self.list_repetitions(grandparent, final_route).next();
            parent = repetition.map_or_else(|| self.append_move(grandparent, final_route), Ok)?;
        }
        self.append_move(parent, route)
    }

    /// Adds `route`, which must be legal after `parent`, as its last child.
    pub(crate) fn append_move(
        &mut self,
        parent: NodeId,
        route: Route,
    ) -> Result<NodeId, EditError> {
        let depth = self.tree.get_child_depth(parent);
        if depth > MAX_NESTING {
            return Err(EditError::TooDeep);
        }
        if self.tree.node_count() >= MAX_NODE_COUNT {
            return Err(EditError::TooLarge);
        }
        if depth == 0 {
            // A game with no moves may have been given up, which `rewound` undoes.
            self.game = self.game.rewound(self.tree[parent].ply).extended(&[route]);
            let winner = self.game.outcome().and_then(Outcome::winner);
            self.result = winner.map(GameResult::Win).or(self.result);
        }
        Ok(self.tree.append_child(parent, route))
    }

    /// The parent and the route of `id`, if it is the last move of a game that has a result.
    fn get_final_move(&self, id: NodeId) -> Option<(NodeId, Route)> {
        let node = &self.tree[id];
        let is_final = self.result.is_some() && node.depth == 0 && node.children.is_empty();
        node.parent.zip(node.route).filter(|_| is_final)
    }

    /// The variations after `parent` that begin with `route`.
    fn list_repetitions(&self, parent: NodeId, route: Route) -> impl Iterator<Item = NodeId> {
        let variations = self.tree.get_variations(parent).iter().copied();
        variations.filter(move |&id| self.tree.has_move(id, route))
    }
}
