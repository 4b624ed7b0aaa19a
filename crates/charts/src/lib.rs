//! Charts. A screen describes one as a [`Chart`], and [`ChartFigure`] shows it with its legend, table and downloads.

mod axis;
mod data;
mod drawing;
mod figure;
mod layout;
mod legend;
mod marker;
pub mod numbers;
mod pen;
mod plot;
mod present;
mod reading;
mod sheet;
mod slide;
mod style;

pub use axis::round_step;
pub use data::{Callout, Chart, Rule, Scale, Series, Stroke, Value};
pub use figure::ChartFigure;
pub use present::{PRESENTED_ZOOM, Present};
pub use reading::BareChart;
pub use sheet::Csv;
