#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"
#include "exchange/csv/typed_values.h"
#include "exchange/csv/typed_variables.h"
#include "operations/protocols/load_protocol.h"
#include "operations/protocols/protocol_files.h"
#include "operations/study/simulate_cohort.h"
#include "platform/unicode.h"

namespace towerlab {

namespace {

void addCurveOption(Command command, const std::string& name, NormalCurve& curve, double most,
                    const std::string& what) {
  const auto take = [name, &curve, most](const std::string& text) {
    const std::vector<std::string> parts = typedList(text);
    if (parts.size() != 2 || parts[0].empty() || parts[1].empty()) {
      throw Error(Cause::Usage, "{}: give the mean and the SD with a comma between, like -1.5,1", name);
    }
    curve = within(name, [&] {
      return NormalCurve{typedNumber(parts[0], -most, most).value(),
                         typedNumber(parts[1], 0, most / 2).value()};
    });
  };
  command
      .option(name, take,
              fmt::format("{}, where there is a model (default: {},{})", what, curve.mean, curve.sd))
      .valueName("MEAN,SD");
}

/// Returns the most forms that any arm has. `name` is the first protocol's.
int addFormsOfArms(std::vector<std::shared_ptr<const Protocol>>& protocols, const std::string& name) {
  const std::shared_ptr<const Protocol> first = protocols.front();
  std::size_t most = 0;
  for (const Arm& arm : first->arms) {
    most = std::max(most, arm.forms.size());
    for (const std::string& form : arm.forms) {
      if (std::ranges::count(protocols, form, &Protocol::form) == 0) {
        protocols.push_back(formOf(name, first, form));
      }
    }
  }
  return static_cast<int>(most);
}

}  // namespace

void addSimulateCommand(Command program) {
  struct Arguments {
    DatabaseAccess database;
    std::vector<std::string> protocols;
    std::optional<int> visits;
    std::vector<std::string> variables;
    std::string encoding;
    Cohort cohort;
  };
  const auto given = std::make_shared<Arguments>();
  Cohort& cohort = given->cohort;
  const Command command =
      program.add("simulate", "Store the sessions of simulated participants, for piloting",
                  "simulate --db pilot.db --protocol hanoi-a --participants 40 --seed 1");
  addDatabaseOption(command, given->database);
  command
      .option("--protocol", given->protocols,
              "A built-in id, or a file. Several are taken in turn, one at each visit")
      .valueName("PROTOCOL")
      .oneAtATime()
      .required();
  command.option("--participants", cohort.participants, "How many").range(1, 1'000'000).required();
  command.seedOption(cohort.seed, "The same seed gives the same people (default: 1)");
  command
      .option("--visits", given->visits,
              "Sessions for each (default: one for each protocol, or each form of an arm)")
      .range(1, 100);
  command.option("--group", cohort.group, "Their group (default: simulated)").valueName("NAME");

  command.option("--arm", cohort.arm, "Put them all in this arm (default: each arm in turn)")
      .valueName("NAME");
  addSetOption(command, given->variables);
  addCurveOption(command, "--ability", cohort.population.ability, 8, "How well they choose");
  addCurveOption(command, "--pace", cohort.population.pace, 2, "How fast they move");
  addModelOption(command, cohort.model);
  addEncodingOption(command, given->encoding);
  command.onRun([given] {
    std::ranges::transform(given->protocols, std::back_inserter(given->cohort.protocols),
                           [&](const std::string& name) { return loadProtocol(name, given->encoding); });
    const int forms = addFormsOfArms(given->cohort.protocols, given->protocols.front());
    given->cohort.visits =
        given->visits.value_or(forms > 0 ? forms : static_cast<int>(given->protocols.size()));
    given->cohort.variables = within(
        "--set", [&] { return typedValues(given->cohort.protocols.front()->variables, given->variables); });
    given->cohort.group = composed(given->cohort.group);
    const ImportResult result =
        simulateCohort(given->database, given->cohort, ProgressLine("Simulating").report());
    printWarnings(result.warnings);
    printMessage(fmt::format(
        "Stored {}{}.", plural(result.added, "simulated session"),
        result.alreadyThere > 0
            ? fmt::format("; {} were there already (another --seed gives other people)", result.alreadyThere)
            : ""));
  });
}

}  // namespace towerlab
