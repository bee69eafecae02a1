//! Finds the one loop that a result runs. Only then can it be followed turn by turn, or step by step.

use super::eval::{START, limit_of};
use super::graph::{Graph, Node, NodeKind};
use super::site::Site;
use super::value::Value;
use rustc_hash::FxHashMap;

/// Why a result has no one loop to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoCourse {
    /// It runs none.
    NoLoop,
    /// It runs more than one, or one for each die or option.
    Several,
    /// A `given` after the loop picks among its runs, so the loop alone has other chances.
    Sifted,
    /// Dice say when the loop is cut off.
    RolledLimit,
}

/// A loop that is run once at most.
#[derive(Clone, Copy)]
pub struct OneLoop {
    pub site: Site,
    /// No branch goes round it.
    pub is_always_run: bool,
}

type Finding = Result<OneLoop, NoCourse>;

/// What is known of each node that has been looked at.
pub struct Search {
    /// The sites of the loops that count.
    among: Vec<Site>,
    found: FxHashMap<usize, Finding>,
}

fn runs_any(finding: &Finding) -> bool {
    !matches!(finding, Err(NoCourse::NoLoop))
}

/// The first of a node's parts that is rolled only once the rest have been, and may read them.
fn first_onward(node: &Node) -> Option<usize> {
    match node.kind {
        NodeKind::Let | NodeKind::Case => Some(1),
        NodeKind::Lambda(_) | NodeKind::Retry => Some(0),
        _ => None,
    }
}

impl Search {
    pub fn new(among: Vec<Site>) -> Self {
        Self { among, found: FxHashMap::default() }
    }

    fn is_a_loop(&self, node: &Node) -> bool {
        matches!(node.kind, NodeKind::Loop(_) | NodeKind::Game(..)) && self.among.contains(&node.site)
    }

    pub fn in_node(&mut self, node: &Node) -> Finding {
        if !node.rolls {
            return Err(NoCourse::NoLoop);
        }
        if let Some(known) = self.found.get(&node.id) {
            return *known;
        }
        let finding = self.afresh(node);
        self.found.insert(node.id, finding);
        finding
    }

    fn afresh(&mut self, node: &Node) -> Finding {
        if self.is_a_loop(node) {
            // A loop inside its rounds is a part of one turn.
            return match limit_of(node) {
                _ if runs_any(&self.in_node(&node.parts[START])) => Err(NoCourse::Several),
                Some(limit) if limit.rolls => Err(NoCourse::RolledLimit),
                _ => Ok(OneLoop { site: node.site, is_always_run: true }),
            };
        }
        let findings: Vec<Finding> = node.parts.iter().map(|part| self.in_node(part)).collect();
        let at = findings.iter().position(runs_any).ok_or(NoCourse::NoLoop)?;
        if node.kind == NodeKind::Case && at > 0 {
            let mut one = findings[at]?;
            for (branch, finding) in node.parts.iter().zip(findings).skip(1) {
                match finding {
                    Ok(other) if other.site != one.site => return Err(NoCourse::Several),
                    Ok(other) => one.is_always_run &= other.is_always_run,
                    Err(NoCourse::NoLoop) if matches!(branch.kind, NodeKind::Reject | NodeKind::Fail(_)) => {}
                    Err(NoCourse::NoLoop) if !branch.rejects => one.is_always_run = false,
                    Err(NoCourse::NoLoop) => return Err(NoCourse::Sifted),
                    Err(reason) => return Err(reason),
                }
            }
            return Ok(one);
        }
        let rolls_each_once = first_onward(node).is_some() || matches!(node.kind, NodeKind::Apply(_));
        if !rolls_each_once || findings[at + 1..].iter().any(runs_any) {
            return Err(NoCourse::Several);
        }
        let comes_last = first_onward(node).is_some_and(|first| at >= first);
        let others_reject = node.parts.iter().enumerate().any(|(own, part)| own != at && part.rejects);
        if others_reject && !comes_last { Err(NoCourse::Sifted) } else { findings[at] }
    }

    /// The one loop of a node, with only the names and branches that lead to it. A branch that goes round it gives `true`.
    pub fn only_the_loop(&mut self, graph: &mut Graph, node: &Node) -> Node {
        if self.is_a_loop(node) || matches!(node.kind, NodeKind::Reject | NodeKind::Fail(_)) {
            return node.clone();
        }
        match (node.parts.iter().position(|part| self.in_node(part).is_ok()), first_onward(node)) {
            (None, _) => graph.constant(Value::Bool(true)),
            (Some(at), Some(first)) if at >= first => {
                let mut parts = node.parts.clone();
                parts[first..].iter_mut().for_each(|part| *part = self.only_the_loop(graph, part));
                graph.intern(node.kind.clone(), parts, node.site)
            }
            (Some(at), _) => self.only_the_loop(graph, &node.parts[at]),
        }
    }
}
