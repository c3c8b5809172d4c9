# Computes from sessions.csv and trials.csv what `reliability` and `norms apply` should print.
# Each line of the output is a JSON pointer and its value.
sessions <- read.csv("sessions.csv")
first <- sessions[sessions$visit == 1, ]
trials <- read.csv("trials.csv")
trials <- trials[trials$role == "test" & trials$session %in% first$session, ]
say <- function(pointer, values, suffixes = c("", "_low", "_high")) {
  cat(sprintf("%s%s,%.12g\n", pointer, suffixes[seq_along(values)], unlist(values)), sep = "")
}
cat("pointer,value\n")

items <- tapply(trials$net_efficiency, list(trials$session, factor(trials$trial, unique(trials$trial))), sum)
items[is.na(items)] <- 0
invisible(capture.output(fit <- suppressWarnings(suppressMessages(psych::alpha(items)))))
say("/alpha", c(fit$total$raw_alpha, fit$feldt$lower.ci, fit$feldt$upper.ci))
say("/sem", sd(rowMeans(items)) * sqrt(1 - fit$total$raw_alpha))
for (i in seq_len(ncol(items))) {
  say(sprintf("/items/%d/item_total", i - 1), fit$item.stats$r.drop[i])
  say(sprintf("/items/%d/mean", i - 1), fit$item.stats$mean[i])
}
odd <- seq(1, ncol(items), 2)
halves <- cor.test(rowSums(items[, odd]), rowSums(items[, -odd]))
halves <- c(halves$estimate, halves$conf.int)
say("/split_half", 2 * halves / (1 + halves))

pairs <- merge(first, sessions[sessions$visit == 2, ], by = "participant")
if (nrow(pairs) > 0) {
  icc <- psych::ICC(pairs[c("net_efficiency.x", "net_efficiency.y")], lmer = FALSE)$results
  limits <- c("ICC", "lower bound", "upper bound")
  say("/measures/net_efficiency/retest/icc_agreement", icc["Single_random_raters", limits])
  say("/measures/net_efficiency/retest/icc_consistency", icc["Single_fixed_raters", limits])
  r <- cor.test(pairs$net_efficiency.x, pairs$net_efficiency.y)
  say("/measures/net_efficiency/retest/r", c(r$estimate, r$conf.int))
}

if (length(unique(first$group)) == 2) {
  times <- split(log(first$time_per_move_ms), first$group)
  welch <- t.test(times$patients, times$controls)
  say("/measures/time_per_move_ms/groups/1/difference", c(-diff(welch$estimate), welch$conf.int))
  pooled <- t.test(times$patients, times$controls, var.equal = TRUE)
  scale <- sqrt(sum(1 / lengths(times)))
  delta <- function(p) {
    uniroot(function(d) pt(pooled$statistic, pooled$parameter, d) - p, pooled$statistic + c(-3, 3), tol = 1e-12)$root
  }
  say("/measures/time_per_move_ms/groups/1/hedges_g",
      scale * c(pooled$statistic * (1 - 3 / (4 * pooled$parameter - 1)), delta(0.975), delta(0.025)))

  person <- first[first$participant == "sim-2-0001", ]
  model <- lm(log(time_per_move_ms) ~ age_years + education_years + sex, first[first$group == "controls", ])
  guess <- predict(model, person, se.fit = TRUE)
  error <- sqrt(guess$se.fit^2 + guess$residual.scale^2)
  say("/applied/time_per_move_ms/standard_error", error)
  say("/applied/time_per_move_ms/percentile", 100 * pt((guess$fit - log(person$time_per_move_ms)) / error, guess$df))

  # This one is a control, so the models are of the others.
  member <- "sim-1-0003"
  others <- first[first$group == "controls" & first$participant != member, ]
  later <- sessions[sessions$participant == member & sessions$visit == 2, ]
  guess <- predict(update(model, data = others), later, se.fit = TRUE)
  error <- sqrt(guess$se.fit^2 + guess$residual.scale^2)
  say("/member/time_per_move_ms/percentile", 100 * pt((guess$fit - log(later$time_per_move_ms)) / error, guess$df))
  retest <- lm(log(time_per_move_ms.y) ~ log(time_per_move_ms.x), pairs[pairs$participant %in% others$participant, ])
  say("/change/time_per_move_ms/expected", exp(predict(retest, pairs[pairs$participant == member, ], interval = "prediction")))
}
