//! A post: a title, and paragraphs and cards in order. `docs/link-format.md` specifies its link.

use crate::Study;
use crate::link::digits::{self, DICTIONARY};
use crate::link::{self, Fault, Sealed};
use dice::limits::{LINK_BYTES, POST_BLOCKS, POST_CARDS};

/// How the fragment of a post's link starts.
pub const PAGE: &str = "post";

/// An argument, made with cards from any pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Post {
    /// It may be empty.
    pub title: String,
    /// From the top down.
    pub blocks: Vec<Block>,
}

/// A part of a post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Plain text. An empty line parts two paragraphs.
    Text(String),
    /// One view of a study, which the study names as an embed's does.
    Card(Study),
}

impl Post {
    /// How many of its blocks are cards.
    pub fn cards(&self) -> usize {
        self.blocks.iter().filter(|block| matches!(block, Block::Card(_))).count()
    }

    /// Whether it is within the limits on a post.
    pub fn fits(&self) -> bool {
        let length = |block: &Block| if let Block::Text(text) = block { text.len() } else { 0 };
        let text = self.title.len() + self.blocks.iter().map(length).sum::<usize>();
        self.cards() <= POST_CARDS && self.blocks.len() <= POST_BLOCKS && text < LINK_BYTES / 10
    }

    /// The fragment, from its `#`.
    pub fn link(&self) -> String {
        let spelt = |block: &Block| match block {
            Block::Text(text) => format!("t{text}"),
            Block::Card(study) => link::write(study),
        };
        let blocks: Vec<String> = self.blocks.iter().map(spelt).collect();
        let digits = digits::write([&self.title].into_iter().chain(&blocks).cloned(), DICTIONARY);
        format!("#/{PAGE}/{}", link::sealed(link::VERSION, &digits))
    }

    /// Reads a whole address, or only its fragment.
    pub fn read(address: &str) -> Result<Self, Fault> {
        let fragment = link::fragment(address)?;
        let (_, rest) = fragment.split_once('/').filter(|(page, _)| *page == PAGE).ok_or(Fault::Damaged)?;
        let texts = digits::read(Sealed::of(rest)?.ok_or(Fault::Damaged)?.whole()?, DICTIONARY)?;
        let (title, blocks) = texts.split_first().ok_or(Fault::Damaged)?;
        let mut post = Self { title: title.clone(), blocks: Vec::new() };
        for spelt in blocks {
            post.blocks.push(match spelt.strip_prefix('t') {
                Some(text) => Block::Text(text.into()),
                None => Block::Card(link::read(spelt)?.study),
            });
            if !post.fits() {
                return Err(Fault::TooLarge);
            }
        }
        Ok(post)
    }
}
