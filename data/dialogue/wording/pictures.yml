results: "Results on their ranges. {results}."
some_results: "Some of the results on their ranges. {results}."
band: "Shaded: {range} {unit}"
