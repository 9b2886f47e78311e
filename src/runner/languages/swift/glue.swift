// Declares the entry points of Harness.swift to a learner's file.
@_silgen_name("dropwalk_begin") func dropwalk_begin()
@_silgen_name("dropwalk_loaded") func dropwalk_loaded()
@_silgen_name("dropwalk_int") func dropwalk_int() -> Swift.Int
@_silgen_name("dropwalk_row") func dropwalk_row() -> [Swift.Int]
@_silgen_name("dropwalk_matrix") func dropwalk_matrix() -> [[Swift.Int]]
@_silgen_name("dropwalk_give") func dropwalk_give(_ value: Any)
