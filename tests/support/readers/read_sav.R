# Reads an SPSS file with haven, and writes its values and its labels as CSV.
paths <- commandArgs(trailingOnly = TRUE)
data <- haven::read_sav(paths[1])
readr::write_csv(haven::zap_labels(data), paths[2], na = "")
labels <- data.frame(
  label = vapply(data, function(column) attr(column, "label", exact = TRUE), ""),
  values = vapply(data, function(column) paste(names(attr(column, "labels")), collapse = " "), "")
)
readr::write_csv(labels, paths[3])
