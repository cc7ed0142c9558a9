//! One file for each kind of mistake.

pub mod arrives_early;
pub mod crosses_walls;
pub mod file_io;
pub mod input_reading;
pub mod leaves_the_maze;
pub mod leftover_state;
pub mod loses_paths;
pub mod missing_return;
pub mod no_parity_check;
pub mod off_by_one;
pub mod one_answer;
pub mod one_route_only;
pub mod output_format;
pub mod revisits;
mod rule;
pub mod slow_per_case;
pub mod stack_overflow;
pub mod swapped_sides;
pub mod undefined_behaviour;
