//! Both problems straight from their definitions. The fuzz targets share these.

pub mod drop;
pub mod pickup;
