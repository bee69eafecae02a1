//! The post that is being written. Every change is kept at once.

use super::card::{Cards, PostCard};
use super::exports::PostExports;
use crate::browser::{self, LocalStore};
use crate::parts::button::Button;
use crate::parts::dialog::Dialog;
use crate::parts::keyed::Keyed;
use crate::parts::notices::Alert;
use crate::parts::undo::UndoButton;
use crate::reactive::{handler, memo};
use crate::undo::Undo;
use card::article::{Article, Piece};
use leptos::either::Either;
use leptos::prelude::*;
use logic::item_id::ItemId;
use logic::posts::{self, Draft, Numbered};
use logic::store;
use logic::undo::Change;
use study::post::{Block, Post};

const NOT_READY: &str = "A card has no figures yet. Wait for it, or remove it.";

/// The draft on show, and what went wrong in keeping it.
#[derive(Clone, Copy)]
struct Desk {
    key: StoredValue<String>,
    draft: RwSignal<Draft>,
    problem: RwSignal<Option<String>>,
    undo: Undo,
}

impl Desk {
    /// Shows its post as another tab has left it. One with nothing in it gives way to the latest.
    fn load(self) {
        let own = posts::kept(&LocalStore, &self.key.read_value()).map(|post| (self.key.get_value(), post));
        let is_blank = self.draft.read_untracked().post() == Post::default();
        let stored = own.or_else(|| posts::latest(&LocalStore).filter(|_| is_blank));
        // What the store has refused is only here.
        if let Some((key, post)) = stored.filter(|_| self.problem.read_untracked().is_none()) {
            self.key.set_value(key);
            self.draft.update(|draft| draft.take(post));
        }
    }

    fn change<T>(self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let result = change(&mut self.draft.write());
        let post = self.draft.read_untracked().post();
        self.problem.set(posts::keep(&LocalStore, &self.key.read_value(), &post, browser::now() as u64).err());
        result
    }

    /// Makes a change that can be undone. `exchange` puts a value in the draft, and gives the one that was there.
    fn exchange<T: Clone + 'static>(self, change: Change, value: T, exchange: impl Fn(&mut Draft, T) -> T + 'static) {
        let earlier = self.change(|draft| exchange(draft, value));
        self.undo.note(change, earlier, move |value| Some(self.change(|draft| exchange(draft, value.clone()))));
    }

    fn write(self, number: usize, text: String) {
        let is_lost = matches!(self.draft.read_untracked().block(number), Some(Block::Text(old)) if store::is_replaced(old, &text));
        let change = if is_lost { Change::loss("Your text was replaced.") } else { Change::typing(number.to_string()) };
        self.exchange(change, text, move |draft, text| draft.write(number, text));
    }

    fn remove(self, number: usize) {
        self.exchange(Change::loss("It was removed."), None, move |draft, removed| draft.exchange(number, removed));
    }

    fn start_another(self) {
        let mut blank = self.draft.get_untracked();
        blank.take(Post::default());
        self.exchange(Change::default(), (browser::new_key(store::POST), blank), move |draft, (key, other)| {
            (std::mem::replace(&mut *self.key.write_value(), key), std::mem::replace(draft, other))
        });
    }
}

/// Its title, its parts in order, and the ways to publish it.
#[component]
pub fn WritingPage() -> impl IntoView {
    browser::set_title("Your post");
    let key = StoredValue::new(browser::new_key(store::POST));
    let desk = Desk { key, draft: RwSignal::default(), problem: RwSignal::default(), undo: expect_context() };
    let retitle = move |event| {
        let exchange = |draft: &mut Draft, title| std::mem::replace(&mut draft.title, title);
        desk.exchange(Change::typing("title"), event_target_value(&event), exchange);
    };
    desk.load();
    let other_tabs = window_event_listener_untyped("storage", move |_| desk.load());
    on_cleanup(|| other_tabs.remove());
    let cards = Cards::new();
    let draft = desk.draft;
    let link = memo(move || draft.read().post().link());
    let is_exporting = RwSignal::new(false);
    let exports = move || match article(&draft.read(), cards) {
        Some(article) => Either::Left(view! { <PostExports article link=browser::site_address("") + &link.read() /> }),
        None => Either::Right(view! { <Alert message=NOT_READY /> }),
    };
    let numbers =
        move || draft.read().blocks.iter().map(|own| ItemId { name: String::new(), number: own.number }).collect();
    view! {
        <div class="post">
            <div class="heading">
                <h1>"Your post"</h1>
                <p class="buttons">
                    <a class="button" href=move || link.get()>"Read or print"</a>
                    <Button label="Publish" class="main" on_press=move || is_exporting.set(true) />
                </p>
            </div>
            <p class="faint">"It is kept in this browser as you type. To add a chart or a table, choose Share on it, and then “Add to post”."</p>
            <label class="field">
                "Title"
                <input
                    type="text"
                    prop:value=move || draft.read().title.clone()
                    on:input=handler(retitle)
                />
            </label>
            <Keyed each=numbers let:key><Part desk cards number=key.number /></Keyed>
            <p class="buttons">
                <Button label="Add text at the end" on_press=move || desk.change(|draft| draft.add_text_before(None)) />
                <Button label="Start another post" on_press=move || desk.start_another() />
                <UndoButton />
            </p>
            <div role="status">
                {move || desk.problem.get().map(|message| view! { <div class="toast">{message}</div> })}
            </div>
        </div>
        <Dialog title="Publish this post" is_open=is_exporting>{exports}</Dialog>
    }
}

fn article(draft: &Draft, cards: Cards) -> Option<Article> {
    let piece = |own: &Numbered| match &own.block {
        Block::Text(text) => Some(Piece::Text(text.clone())),
        _ => Some(Piece::Figure(cards.figure(own.number)?.into())),
    };
    Some(Article::new(&draft.title, draft.blocks.iter().map(piece).collect::<Option<_>>()?))
}

#[component]
fn Part(desk: Desk, cards: Cards, number: usize) -> impl IntoView {
    let draft = desk.draft;
    let is_a_card = matches!(draft.read_untracked().block(number), Some(Block::Card(_)));
    let body = match draft.read_untracked().block(number).cloned() {
        Some(Block::Card(study)) => Either::Left(view! { <PostCard study block=number cards is_own=true /> }),
        _ => Either::Right(view! {
            <textarea
                aria-label="Text"
                rows="4"
                prop:value=move || if let Some(Block::Text(text)) = draft.read().block(number) { text.clone() } else { String::new() }
                on:input=handler(move |event| desk.write(number, event_target_value(&event)))
            />
        }),
    };
    let mover = move |label: &'static str, step: isize| {
        let is_stuck = move || !draft.read().can_move(number, step);
        view! { <button type="button" disabled=is_stuck on:click=handler(move |_| desk.change(|draft| draft.shift(number, step)))>{label}</button> }
    };
    let add_text = move || desk.change(|draft| draft.add_text_before(Some(number)));
    view! {
        <div class="part">
            <p class="buttons">
                {is_a_card.then(|| view! { <Button label="Add text above" on_press=add_text /> })}
                {mover("Up", -1)}
                {mover("Down", 1)}
                <Button label="Remove" on_press=move || desk.remove(number) />
            </p>
            {body}
        </div>
    }
}
