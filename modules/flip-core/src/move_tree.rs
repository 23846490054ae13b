//! The moves of a round with their variations, for exploring it.

use std::{iter, mem};

use crate::review::{Mistake, Review};
use crate::rules::{Match, Move, Refusal, Step};
use crate::solver::Value;

/// A moment in a [`MoveTree`]: its start, or just after one of its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    /// Before the round's first move.
    pub const START: Self = Self(0);
}

/// A move in a [`MoveTree`].
#[derive(Debug, Clone)]
pub struct Node {
    /// The move, and who makes it.
    pub step: Step,
    /// Its number in the round, counted from 1.
    pub number: usize,
    /// The moment before it.
    pub parent: NodeId,
    /// Whether it was made in the round itself.
    pub is_played: bool,
    /// The first seat's value after it, once that is known.
    pub value: Option<Value>,
    /// What it gave away, if it is known to be a mistake.
    pub mistake: Option<Mistake>,
}

/// Some moves of one line, with no variation listed between them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage {
    /// 0 for the main line, 1 for a variation of it, and so on.
    pub depth: usize,
    /// The first move of its line.
    pub line: NodeId,
    /// In the order of play.
    pub moves: Vec<NodeId>,
}

/// A round's moves and those tried in their place. The first move made from a moment continues its
/// line, and each later one starts a variation.
#[derive(Debug, Clone)]
pub struct MoveTree {
    /// The match at the start of the round.
    start: Match,
    /// The start has no node, so an id is one more than its index. A deleted node stays here.
    nodes: Vec<Node>,
    /// By id.
    children: Vec<Vec<NodeId>>,
}

impl MoveTree {
    /// The moves of a match's current round.
    pub fn new(game: &Match) -> Self {
        let start = game.rewound_to(game.round_number() - 1, 0);
        let mut tree = Self { start, nodes: Vec::new(), children: vec![Vec::new()] };
        game.round().steps().iter().fold(NodeId::START, |at, &step| tree.add(at, step, true));
        tree
    }

    /// The move that leads to a moment. None for the start.
    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.0.checked_sub(1)?)
    }

    /// The moment before. None for the start.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.get(id).map(|node| node.parent)
    }

    /// The moves that have been made from a moment, the one that continues its line first.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.children[id.0]
    }

    /// A moment, and the rest of its line.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self.children(id).first().copied())
    }

    /// A moment, and each one before it back to the start.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(id), |&id| self.parent(id))
    }

    /// The moment after so many of the moves that were played, or after all if there are fewer.
    pub fn played(&self, moves: usize) -> NodeId {
        NodeId(self.nodes.partition_point(|node| node.is_played).min(moves))
    }

    /// How many of the moves that lead to a moment were played in the round itself.
    pub fn played_before(&self, id: NodeId) -> usize {
        self.path(id).take_while(|node| node.is_played).count()
    }

    /// The match at a moment.
    pub fn game_at(&self, id: NodeId) -> Match {
        let mut game = self.start.clone();
        for node in self.path(id) {
            game.make(node.step.choice).expect("the move was legal when it was added");
        }
        game
    }

    /// Makes a move from a moment, and gives the moment after it. No move is added twice.
    pub fn play(&mut self, from: NodeId, choice: Move) -> Result<NodeId, Refusal> {
        let step = self.game_at(from).make(choice)?;
        let is_same = |id: &NodeId| self.get(*id).is_some_and(|node| node.step == step);
        let known = self.children(from).iter().copied().find(is_same);
        Ok(known.unwrap_or_else(|| self.add(from, step, false)))
    }

    /// Deletes a move with all that follows it, unless it was played. Says whether it did.
    pub fn delete(&mut self, id: NodeId) -> bool {
        let parent = self.get(id).filter(|node| !node.is_played).map(|node| node.parent);
        parent.map(|parent| self.children[parent.0].retain(|&child| child != id)).is_some()
    }

    /// The first move of the variation that a moment is in. None on the main line.
    pub fn variation_of(&self, id: NodeId) -> Option<NodeId> {
        self.ancestors(id).find(|&id| self.alternatives(id).first().is_some_and(|&it| it != id))
    }

    /// Every move that has been made in the place of this one, itself included.
    pub fn alternatives(&self, id: NodeId) -> &[NodeId] {
        self.parent(id).map_or(&[], |parent| self.children(parent))
    }

    /// Notes the values and mistakes in `review`, which is of the moves that lead to `id`.
    pub fn annotate(&mut self, id: NodeId, review: &Review) {
        for index in Vec::from_iter(self.ancestors(id).filter_map(|id| id.0.checked_sub(1))) {
            let node = &mut self.nodes[index];
            node.value = review.values.get(node.number).copied();
            node.mistake = review.mistake_at(node.number - 1);
        }
    }

    /// Every move in reading order: a variation comes right after the move that it replaces.
    pub fn passages(&self) -> Vec<Passage> {
        let mut passages = Vec::new();
        if let Some(&first) = self.children(NodeId::START).first() {
            self.list_line(first, 0, &mut passages);
        }
        passages
    }

    fn list_line(&self, line: NodeId, depth: usize, passages: &mut Vec<Passage>) {
        let mut moves = Vec::new();
        for id in self.line_from(line) {
            moves.push(id);
            let others = self.alternatives(id).strip_prefix(&[id]).unwrap_or_default();
            if !others.is_empty() || self.children(id).is_empty() {
                passages.push(Passage { depth, line, moves: mem::take(&mut moves) });
            }
            others.iter().for_each(|&other| self.list_line(other, depth + 1, passages));
        }
    }

    fn path(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        Vec::from_iter(self.ancestors(id).filter_map(|id| self.get(id))).into_iter().rev()
    }

    fn add(&mut self, parent: NodeId, step: Step, is_played: bool) -> NodeId {
        let (id, number) =
            (NodeId(self.children.len()), self.get(parent).map_or(0, |it| it.number));
        let node = Node { step, number: number + 1, parent, is_played, value: None, mistake: None };
        self.nodes.push(node);
        self.children.push(Vec::new());
        self.children[parent.0].push(id);
        id
    }
}

#[cfg(test)]
mod tests {
    use flipstack_base::seed::Seed;

    use super::*;
    use crate::rules::Setup;
    use crate::rules::testing::position;
    use crate::solver::Solver;

    fn played() -> Match {
        let setup = Setup { position: Some(position("12 34 -")), ..Setup::new(Seed(1), None) };
        let mut game = Match::new(setup);
        for choice in ["flip 1", "flip 3", "flip 2"] {
            game.make(choice.parse().unwrap()).unwrap();
        }
        game
    }

    fn line(tree: &mut MoveTree, from: NodeId, moves: &[&str]) -> NodeId {
        moves.iter().fold(from, |at, choice| tree.play(at, choice.parse().unwrap()).unwrap())
    }

    fn listing(tree: &MoveTree) -> Vec<String> {
        let word =
            |&id: &NodeId| tree.get(id).map(|it| format!("{}. {}", it.number, it.step.choice));
        let text = |passage: &Passage| {
            ">".repeat(passage.depth)
                + &Vec::from_iter(passage.moves.iter().filter_map(word)).join(" ")
        };
        tree.passages().iter().map(text).collect()
    }

    #[test]
    fn a_variation_parts_from_the_round_and_leaves_it_whole() {
        let mut tree = MoveTree::new(&played());
        let first = line(&mut tree, NodeId::START, &["flip 1"]);
        assert_eq!((first, tree.variation_of(first)), (tree.played(1), None));

        let tried = line(&mut tree, first, &["flip 4"]);
        assert!(tree.play(tried, "flip 5".parse().unwrap()).is_err());
        assert_eq!((tree.variation_of(tried), tree.played_before(tried)), (Some(tried), 1));
        assert_eq!(line(&mut tree, first, &["flip 4"]), tried);
        assert_eq!(tree.game_at(tree.played(9)), played());
    }

    #[test]
    fn variations_nest_and_only_they_can_be_deleted() {
        let mut tree = MoveTree::new(&played());
        let tried = line(&mut tree, NodeId::START, &["flip 2"]);
        line(&mut tree, tried, &["flip 3", "flip 1"]);
        line(&mut tree, tried, &["flip 4"]);
        let (first, last) = ("1. flip 1", "2. flip 3 3. flip 2");
        assert_eq!(
            listing(&tree),
            [first, ">1. flip 2 2. flip 3", ">>2. flip 4", ">3. flip 1", last]
        );

        assert!(!tree.delete(tree.played(1)) && !tree.delete(NodeId::START) && tree.delete(tried));
        assert_eq!(listing(&tree), [format!("{first} {last}")]);
    }

    #[test]
    fn a_review_gives_each_move_on_the_way_its_value() {
        let mut tree = MoveTree::new(&played());
        let review = Review::of(played().round(), &mut Solver::default());
        tree.annotate(tree.played(3), &review);
        for number in 1..=3 {
            let node = tree.get(tree.played(number)).unwrap();
            assert_eq!(node.value, Some(review.values[number]));
            assert_eq!(node.mistake.is_some(), review.values[number - 1] != review.values[number]);
        }
    }
}
