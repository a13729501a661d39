//! Maximum matching in a general graph, by Edmonds' blossom algorithm.

use std::collections::VecDeque;

/// A graph and a matching in it. Vertices can be removed two at a time.
pub(super) struct Matching {
    /// The adjacency matrix.
    edges: Vec<Vec<bool>>,
    mates: Vec<Option<usize>>,
    is_removed: Vec<bool>,
}

/// The alternating paths from one unmatched vertex.
struct SearchTree {
    parents: Vec<Option<usize>>,
    /// The base of the blossom that holds each vertex.
    bases: Vec<usize>,
    /// Whether an alternating path of even length reaches each vertex.
    is_even: Vec<bool>,
}

impl Matching {
    /// Finds a maximum matching. Vertex 0 is matched if it has any edge.
    pub fn find_maximum(vertex_count: usize, has_edge: impl Fn(usize, usize) -> bool) -> Self {
        let build_row = |a| (0..vertex_count).map(|b| a != b && has_edge(a, b)).collect();
        let mut matching = Self {
            edges: (0..vertex_count).map(build_row).collect(),
            mates: vec![None; vertex_count],
            is_removed: vec![false; vertex_count],
        };
        for root in 0..vertex_count {
            if matching.mates[root].is_none()
                && let (tree, Some(end)) = matching.search_paths(root, None)
            {
                matching.augment_path(&tree, end);
            }
        }
        matching
    }

    pub fn is_perfect(&self) -> bool {
        self.mates.iter().all(Option::is_some)
    }

    /// Makes the matching perfect by adding an edge between each two unmatched vertices.
    pub fn connect_unmatched(&mut self) {
        let unmatched: Vec<_> =
            (0..self.mates.len()).filter(|&it| self.mates[it].is_none()).collect();
        for &[a, b] in unmatched.as_chunks().0 {
            (self.edges[a][b], self.edges[b][a]) = (true, true);
            (self.mates[a], self.mates[b]) = (Some(b), Some(a));
        }
    }

    /// Removes `vertex` from a perfect matching, with the neighbour of least `get_cost` among those
    /// whose removal leaves a perfect matching. Returns that neighbour.
    pub fn remove_best_pair<C: Ord>(
        &mut self,
        vertex: usize,
        get_cost: impl Fn(usize) -> C,
    ) -> usize {
        let root = self.mates[vertex].take().expect("the matching is perfect");
        (self.mates[root], self.is_removed[vertex]) = (None, true);
        let neighbours =
            (0..self.mates.len()).filter(|&it| self.edges[vertex][it] && !self.is_removed[it]);
        let preferred = neighbours.clone().min_by_key(|&it| get_cost(it));
        // The even vertices are exactly those that some maximum matching leaves unmatched.
        let (mut tree, _) = self.search_paths(root, preferred);
        let feasible = neighbours.filter(|&it| tree.is_even[it]);
        let partner = feasible.min_by_key(|&it| get_cost(it)).expect("`root` is feasible");
        tree.parents[vertex] = Some(partner);
        self.augment_path(&tree, vertex);
        self.is_removed[partner] = true;
        partner
    }

    /// Searches from `root` until it reaches an unmatched vertex, which it returns, or until
    /// `target` is even.
    fn search_paths(&self, root: usize, target: Option<usize>) -> (SearchTree, Option<usize>) {
        let count = self.mates.len();
        let mut tree = SearchTree {
            parents: vec![None; count],
            bases: (0..count).collect(),
            is_even: vec![false; count],
        };
        tree.is_even[root] = true;
        let mut queue = VecDeque::from([root]);
        while let Some(from) = queue.pop_front() {
            for to in (0..count).filter(|&it| self.edges[from][it] && !self.is_removed[it]) {
                if target.is_some_and(|it| tree.is_even[it]) {
                    return (tree, None);
                }
                if tree.bases[from] == tree.bases[to] || self.mates[from] == Some(to) {
                    continue;
                }
                if tree.is_even[to] {
                    self.contract_blossom(&mut tree, [from, to], &mut queue);
                } else if tree.parents[to].is_none() {
                    tree.parents[to] = Some(from);
                    let Some(mate) = self.mates[to] else { return (tree, Some(to)) };
                    tree.is_even[mate] = true;
                    queue.push_back(mate);
                }
            }
        }
        (tree, None)
    }

    /// Contracts the odd cycle that the edge between the even vertices `a` and `b` closes.
    fn contract_blossom(
        &self,
        tree: &mut SearchTree,
        [a, b]: [usize; 2],
        queue: &mut VecDeque<usize>,
    ) {
        let list_ancestors = |vertex: usize| {
            std::iter::successors(Some(tree.bases[vertex]), |&it| {
                Some(tree.bases[tree.parents[self.mates[it]?]?])
            })
        };
        let ancestors: Vec<_> = list_ancestors(a).collect();
        let base = list_ancestors(b).find(|it| ancestors.contains(it)).expect("they share a root");
        let mut is_in_blossom = vec![false; self.mates.len()];
        for (mut vertex, mut child) in [(a, b), (b, a)] {
            while tree.bases[vertex] != base {
                let mate = self.mates[vertex].expect("only the root is unmatched");
                is_in_blossom[tree.bases[vertex]] = true;
                is_in_blossom[tree.bases[mate]] = true;
                tree.parents[vertex] = Some(child);
                (vertex, child) = (tree.parents[mate].expect("its mate is in the tree"), mate);
            }
        }
        for vertex in 0..self.mates.len() {
            if is_in_blossom[tree.bases[vertex]] {
                tree.bases[vertex] = base;
                if !std::mem::replace(&mut tree.is_even[vertex], true) {
                    queue.push_back(vertex);
                }
            }
        }
    }

    /// Flips the path from the unmatched vertex `end` to the root of `tree`.
    fn augment_path(&mut self, tree: &SearchTree, end: usize) {
        let mut next = Some(end);
        while let Some(vertex) = next {
            let parent = tree.parents[vertex].expect("the path is in the tree");
            self.mates[vertex] = Some(parent);
            next = self.mates[parent].replace(vertex);
        }
    }
}
