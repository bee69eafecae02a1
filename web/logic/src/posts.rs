//! The posts in the store. The one that was changed last is the one that is being written.

use crate::store::{self, Store};
use dice::limits::{POST_BLOCKS, POST_CARDS};
use study::Study;
use study::post::{Block, Post};
use study::saved::Saved;

/// What a post with no title is listed as.
pub const UNTITLED: &str = "Untitled post";

/// The post that is being written, with its key.
pub fn latest(store: &impl Store) -> Option<(String, Post)> {
    store.list(store::POST).into_iter().find_map(|(key, saved)| Some((key, Post::read(&saved.link).ok()?)))
}

/// The post that is kept under this key.
pub fn kept(store: &impl Store, key: &str) -> Option<Post> {
    Post::read(&Saved::read(&store.get(key)?)?.link).ok()
}

/// Whether a post's record has nothing in it.
pub fn is_empty(saved: &Saved) -> bool {
    saved.link == Post::default().link()
}

/// Keeps a post, or says why not.
pub fn keep(store: &impl Store, key: &str, post: &Post, now: u64) -> Result<(), String> {
    if !post.fits() {
        return Err(format!(
            "A post has room for {POST_CARDS} cards, {POST_BLOCKS} parts in all, and 100,000 letters. Start another."
        ));
    }
    // An empty post only marks that another has been started.
    for (other, _) in store.list(store::POST).iter().filter(|(other, saved)| other != key && is_empty(saved)) {
        store.remove(other);
    }
    let name = Some(post.title.trim()).filter(|title| !title.is_empty()).unwrap_or(UNTITLED);
    match store.put(key, &Saved { name: name.into(), time: now, link: post.link(), game: String::new() }) {
        true => Ok(()),
        false => Err("This browser's store is full or blocked, so the post was not kept.".into()),
    }
}

/// Adds a card to the post that is being written or, with none, to a new one under `spare_key`. Gives its number of cards.
pub fn add_card(store: &impl Store, card: Study, spare_key: String, now: u64) -> Result<usize, String> {
    let (key, mut post) = latest(store).unwrap_or((spare_key, Post::default()));
    post.blocks.push(Block::Card(card));
    keep(store, &key, &post, now).map(|()| post.cards())
}

/// Makes a post the one that is being written. One that is not in the store is kept under `spare_key`.
pub fn take_up(store: &impl Store, post: &Post, spare_key: String, now: u64) -> Result<(), String> {
    let is_it = |(_, saved): &(String, Saved)| Post::read(&saved.link).as_ref() == Ok(post);
    let key = store.list(store::POST).into_iter().find(is_it).map_or(spare_key, |(key, _)| key);
    keep(store, &key, post, now)
}

/// A post while it is edited.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// As it is typed.
    pub title: String,
    /// From the top down.
    pub blocks: Vec<Numbered>,
    numbers: usize,
}

/// A block of a draft.
#[derive(Clone, Debug)]
pub struct Numbered {
    /// It stays with the block as that moves.
    pub number: usize,
    /// A text or a card.
    pub block: Block,
}

impl Draft {
    /// Takes a post in place of its own. A block keeps its number if it is still there, and so does a text that was edited.
    pub fn take(&mut self, post: Post) {
        let mut old: Vec<_> = std::mem::take(&mut self.blocks).into_iter().map(Some).collect();
        let mut same = |block: &Block| old.iter_mut().find_map(|own| own.take_if(|own| own.block == *block));
        let kept: Vec<_> = post.blocks.iter().map(&mut same).collect();
        for (place, (block, kept)) in post.blocks.into_iter().zip(kept).enumerate() {
            let are_texts = |own: &Block| matches!((own, &block), (Block::Text(_), Block::Text(_)));
            match kept.or_else(|| old.get_mut(place)?.take_if(|own| are_texts(&own.block))) {
                Some(own) => self.blocks.push(Numbered { block, ..own }),
                None => self.insert(place, block),
            }
        }
        self.title = post.title;
    }

    /// The post as it now is.
    pub fn post(&self) -> Post {
        Post { title: self.title.clone(), blocks: self.blocks.iter().map(|own| own.block.clone()).collect() }
    }

    fn place(&self, number: usize) -> Option<usize> {
        self.blocks.iter().position(|own| own.number == number)
    }

    fn insert(&mut self, place: usize, block: Block) {
        self.numbers += 1;
        self.blocks.insert(place.min(self.blocks.len()), Numbered { number: self.numbers, block });
    }

    /// The block with this number.
    pub fn block(&self, number: usize) -> Option<&Block> {
        Some(&self.blocks[self.place(number)?].block)
    }

    /// Adds an empty text before a block, or else at the end.
    pub fn add_text_before(&mut self, number: Option<usize>) {
        let place = number.and_then(|number| self.place(number)).unwrap_or(self.blocks.len());
        self.insert(place, Block::Text(String::new()));
    }

    /// Gives a block this text, and gives the one that it had.
    pub fn write(&mut self, number: usize, text: String) -> String {
        match self.place(number).map(|place| &mut self.blocks[place].block) {
            Some(Block::Text(own)) => std::mem::replace(own, text),
            _ => text,
        }
    }

    fn places_for(&self, number: usize, step: isize) -> Option<[usize; 2]> {
        let place = self.place(number)?;
        Some([place, place.checked_add_signed(step).filter(|other| *other < self.blocks.len())?])
    }

    /// Whether a block has a neighbour that way.
    pub fn can_move(&self, number: usize, step: isize) -> bool {
        self.places_for(number, step).is_some()
    }

    /// Has a block change places with that neighbour.
    pub fn shift(&mut self, number: usize, step: isize) {
        if let Some([place, other]) = self.places_for(number, step) {
            self.blocks.swap(place, other);
        }
    }

    /// Takes a block out, and gives it with its place.
    pub fn remove(&mut self, number: usize) -> Option<(usize, Block)> {
        self.place(number).map(|place| (place, self.blocks.remove(place).block))
    }

    /// Puts back what [`Self::remove`] gave, or with nothing, takes the block out again. Gives the way back from that.
    pub fn exchange(&mut self, number: usize, removed: Option<(usize, Block)>) -> Option<(usize, Block)> {
        let Some((place, block)) = removed else { return self.remove(number) };
        self.blocks.insert(place.min(self.blocks.len()), Numbered { number, block });
        None
    }
}
