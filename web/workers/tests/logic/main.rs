//! The page's logic, driven against the real engine and readers.

mod addresses;
mod controls;
mod embeds;
mod files;
mod holding;
mod hosts;
mod kept;
mod lines;
mod notations;
mod notices;
mod pastes;
mod posts;
mod rig;
mod rows;
mod sessions;
mod stores;
mod tables;
mod ticks;
mod undo;
mod what_ifs;
