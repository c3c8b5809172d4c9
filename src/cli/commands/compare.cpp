#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/console.h"
#include "stats/results_json.h"

namespace towerlab {

void addCompareCommand(Command program) {
  struct Arguments {
    std::optional<double> score;
    std::optional<double> mean;
    std::optional<double> sd;
    std::optional<double> covariate;
    std::optional<double> covariateMean;
    std::optional<double> covariateSd;
    std::optional<double> r;

    int n = 0;
    Better better = Better::Higher;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = program.add("compare", "Compare one score with a control sample's mean and SD",
                                      "compare --score -2 --mean 0 --sd 1 --n 15");
  command.option("--score", given->score, "The person's score").required();
  command.option("--mean", given->mean, "The sample's mean").required();
  command.option("--sd", given->sd, "Its standard deviation").required();
  command.option("--n", given->n, "Its size").required();
  command.choice<Better>("--better", given->better,
                         "Which way is better (default: higher). With lower, the results are reversed");
  const auto covariate =
      command.option("--covariate", given->covariate, "For the regression form: the person's age, say");
  for (const auto& option :
       {command.option("--covariate-mean", given->covariateMean, "The sample's mean of that"),
        command.option("--covariate-sd", given->covariateSd, "Its standard deviation"),
        command.option("--r", given->r, "Its correlation with the score")}) {
    covariate.needs(option.needs(covariate));
  }

  command.onRun([given] {
    const LinearModel whole{given->n, *given->mean, *given->sd};
    const Standing raw =
        given->covariate
            ? compareWithModel(*given->score,
                               withPredictor(whole, *given->covariateMean, *given->covariateSd, *given->r),
                               {*given->covariate})
            : compareWithModel(*given->score, whole);
    const Standing standing = given->better == Better::Lower ? raw.reversed() : raw;
    OrderedJson json = standingJson(standing);
    json["label"] =
        given->better == Better::Neither ? OrderedJson() : OrderedJson(nameOf(labelOf(standing.percentile)));
    printJson(json);
    if (given->covariate && std::abs(*given->covariate - *given->covariateMean) > 3 * *given->covariateSd) {
      printWarning(
          "the covariate is more than 3 SDs from the sample's mean, where the regression may not hold");
    }
    if (given->n < smallNormSample) {
      printWarning(fmt::format("a sample of {} is small: go by the interval", given->n));
    }
  });
}

}  // namespace towerlab
