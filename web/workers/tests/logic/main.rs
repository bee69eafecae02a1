//! The page's logic, driven against the real engine and readers.

mod addresses;
mod anywhere;
mod controls;
mod embeds;
mod files;
mod games;
mod heavy_work;
mod holding;
mod hosts;
mod kept;
mod lines;
mod notations;
mod notices;
mod pastes;
mod posts;
mod random_form;
mod rig;
mod rows;
mod rows_within;
mod sessions;
mod stores;
mod tables;
mod ticks;
mod undo;
mod what_ifs;
