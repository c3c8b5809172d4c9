#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "operations/sessions/history.h"
#include "operations/study/norm_sets.h"
#include "stats/results_json.h"

namespace towerlab {
namespace {

struct ChangeArguments {
  DatabaseAccess database;
  std::optional<std::string> participant;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<std::string> norms;

  std::optional<double> first;
  std::optional<double> second;
  std::optional<double> mean;
  std::optional<double> sd;
  std::optional<double> secondSd;
  std::optional<double> r;
  std::optional<double> gain;
  std::optional<int> n;
};

void printSessionChange(const ChangeArguments& given) {
  const History history = loadHistory(given.database, *given.participant);
  const HistoryEntry& second = findInHistory(history, given.to);
  const std::vector<const HistoryEntry*> earlier = earlierLike(history, second);
  if (!given.from && earlier.empty()) {
    throw Error("{} has no earlier valid session of the protocol family {}", inQuotes(*given.participant),
                inQuotes(second.session.protocol->family));
  }
  const HistoryEntry& first = given.from ? findInHistory(history, given.from) : *earlier.front();
  const auto named = given.norms ? std::optional(findNormSetFor(*given.norms, history)) : std::nullopt;
  const NormSet* norms =
      named ? &*named : retestNormsFor(first.assessment(), second.assessment(), history.normSets);
  const SessionChange change = changeBetween(first.assessment(), second.assessment(), norms);
  OrderedJson json{{"participant", history.participant.code},
                   {"first_visit", first.visit.value()},
                   {"second_visit", second.visit.value()},
                   {"norm_set", norms != nullptr ? OrderedJson(norms->title) : OrderedJson()}};
  json.update(changeJson(change));
  printJson(json);
  printWarnings(change.warnings);
}

void printTypedChange(const ChangeArguments& given) {
  OrderedJson json{{"difference", *given.second - *given.first}, {"reliable", nullptr}};
  if (given.r) {
    const RetestFigures retest{.r = *given.r,
                               .gain = given.gain.value_or(0),
                               .firstSd = *given.sd,
                               .secondSd = given.secondSd.value_or(*given.sd),
                               .n = given.n,
                               .firstMean = given.mean};
    json.update(changeJson(reliableChange(*given.first, *given.second, retest),
                           expectedAfter(*given.first, retest), *given.second));
  }
  printJson(json);
  if (given.r && !given.mean) {
    printWarning(
        "with no --mean there is no verdict: an extreme first score tends to move toward the controls' "
        "first mean, which the indices ignore");
  }
  if (given.r && *given.r < poorRetestR) {
    printWarning(fmt::format("with r under {}, finding no reliable change says little", poorRetestR));
  }
  if (!given.gain) {
    printWarning(given.r ? "with no --gain, practice is taken to have no effect"
                         : "with no --mean, --sd and --r, there is no verdict");
  }
}

}  // namespace

void addChangeCommand(Command program) {
  const auto given = std::make_shared<ChangeArguments>();
  const Command command = program.add("change", "Say whether scores changed by more than practice and chance",
                                      "change --db study.db --participant 007\n  towerlab-cli change --first "
                                      "100 --second 120 --mean 103 --sd 10 --r 0.76 --gain 6");
  addDatabaseOption(command, given->database);
  const auto participant =
      command.option("--participant", given->participant, "Whose sessions").valueName("CODE");
  command
      .option("--from", given->from,
              "The earlier one's UUID or visit (default: the one before, of its family)")
      .valueName("ID")
      .needs(participant);
  command.option("--to", given->to, "The later one's (default: the latest valid one)")
      .valueName("ID")
      .needs(participant);
  addNormsOption(command, given->norms);
  addModelOption(command, given->database.model);
  const auto first =
      command.option("--first", given->first, "Instead of sessions: a first score").excludes(participant);
  first.needs(command.option("--second", given->second, "The second score").needs(first));
  const auto r = command.option("--r", given->r, "The controls' retest correlation").needs(first);
  r.needs(command.option("--sd", given->sd, "Their SD at first").needs(r));
  command.option("--mean", given->mean, "Their mean at first, without which there is no verdict").needs(r);
  command.option("--sd-second", given->secondSd, "Their SD at the retest (default: the same)").needs(r);
  command.option("--gain", given->gain, "Their second mean minus their first").needs(r);
  command.option("--n", given->n, "How many they were, which widens the interval").needs(r);
  command.onRun([given] {
    if (!given->participant && (!given->first || given->norms)) {
      throw Error(Cause::Usage, "give --participant, or --first and --second without --norms");
    }
    (given->participant ? printSessionChange : printTypedChange)(*given);
  });
}

}  // namespace towerlab
