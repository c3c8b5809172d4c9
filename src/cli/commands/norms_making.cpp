#include <QFileInfo>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/shared_options.h"
#include "exchange/csv/published_table.h"
#include "exchange/csv/typed_values.h"
#include "exchange/io/text_file.h"
#include "operations/protocols/load_protocol.h"
#include "operations/protocols/protocol_files.h"
#include "operations/study/norm_sets.h"
#include "protocol/shipped.h"
#include "report/norms/worked_case.h"
#include "stats/norms/norm_building.h"
#include "stats/norms/norm_set_json.h"
#include "stats/norms/published_row.h"

namespace towerlab {
namespace {

void addNormsOutput(Command command, std::string& path) {
  command.option("--output", path, "Where to write it (default: standard output)").valueName("FILE");
}

void putNorms(const NormSet& norms, const std::string& path) {
  if (path.empty() || path == "-") {
    printOutput(normSetJson(norms));
  } else {
    writeNormFile(path, norms);
  }
}

void addBuildCommand(Command norms) {
  struct Arguments {
    StudyRequest request;
    NormRecipe recipe;
    std::string bands;
    std::string covariates;
    std::string output;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command =
      norms.add("build", "Make a norm set from each participant's first valid session",
                "norms build --db study.db --protocol classic --group controls --output controls.json");
  addStudyOptions(command, given->request);
  command.option("--age-bands", given->bands, "The first age of each band, like 18,40,60")
      .valueName("LIST")
      .excludes(command.option("--regression", given->covariates, "The covariates, out of age,education,sex")
                    .valueName("LIST"));
  command.option("--title", given->recipe.title, "What reports call it").valueName("TEXT");
  command.option("--sample", given->recipe.sample, "Who the people are, and where they were tested")
      .valueName("TEXT");
  addNormsOutput(command, given->output);
  command.onRun([given] {
    for (const std::string& age : typedList(given->bands)) {
      given->recipe.bandStarts.push_back(
          within("--age-bands", [&] { return parseCount(age, 0, oldestAge); }));
    }
    std::set<Covariate> covariates;
    for (const std::string& name : typedList(given->covariates)) {
      covariates.insert(within("--regression", [&] { return parseNamed<Covariate>(name); }));
    }
    given->recipe.covariates.assign(covariates.begin(), covariates.end());
    std::optional<ProgressLine> line(std::in_place, "Reading");
    given->request.progress = line->report();
    const BuiltNorms built = buildNorms(loadStudy(given->request), given->recipe);
    line.reset();
    putNorms(built.norms, given->output);
    printWarnings(built.warnings);
  });
}

void addEnterCommand(Command norms) {
  struct Arguments {
    NormSet norms;
    std::string table;
    TableDefaults defaults;
    std::string encoding;
    std::string output;
  };
  const auto given = std::make_shared<Arguments>();
  const Command command = norms.add(
      "enter", "Make a norm set from a published table",
      R"(norms enter table.csv --protocol shallice --input entered --title "…" --sample "…" --citation "…")");
  command
      .option(
          "TABLE", given->table,
          "A CSV or a workbook of means and SDs, of raw to standard scores, of equations, or of corrections")
      .valueName("FILE")
      .required();
  command.option("--protocol", given->norms.family, "The protocol family that it is for")
      .valueName("ID")
      .required();
  command
      .option("--input", given->norms.inputDevice,
              "The sample's device: mouse, touch, pen, keyboard, or entered for a wooden tower")
      .valueName("DEVICE")
      .required();
  command.flag("--with-preview", given->norms.task.hasPreview,
               "The sample planned each problem before the board was unlocked");
  command.option("--title", given->norms.title, "What reports call it").valueName("TEXT").required();
  command.option("--sample", given->norms.sample, "Who the people were").valueName("TEXT").required();
  command.option("--citation", given->norms.citation, "Where the table was published")
      .valueName("TEXT")
      .required();
  for (const auto& [name, value, help] :
       {std::tuple("measure", "NAME", "The column of the sessions table that it is for"),
        {"n", "N", "The size of the sample"},
        {"unit", "s|ms", "The unit of its times. The default is ms"},
        {"reliability", "R", "The score's reliability, for intervals that allow for its error"},
        {"cutoffs", "LIST",
         R"(The cut-off, or the limits of the equivalent scores 0 to 3, like "18.5 21 24 27.2")"}}) {
    command
        .option(fmt::format("--{}", name), given->defaults[name],
                fmt::format("{} (where the table has no such column)", help))
        .valueName(value);
  }
  addEncodingOption(command, given->encoding);
  addNormsOutput(command, given->output);
  command.onRun([given] {
    NormSet& entered = given->norms;
    if (trimmed(entered.citation).empty()) {
      throw Error(Cause::Usage, "--citation: a published table needs its source");
    }
    if (QFileInfo table(QString::fromStdString(given->table));
        table.isFile() && table == QFileInfo(QString::fromStdString(given->output))) {
      throw Error("{}: that is the table itself; choose another file", given->output);
    }
    entered.family =
        findShippedProtocol(entered.family) ? loadProtocol(entered.family)->family : entered.family;
    if (std::ranges::none_of(loadShippedProtocols(), [&](const OfferedProtocol& each) {
          return each.protocol->family == entered.family;
        })) {
      printWarning(fmt::format(
          "{} is not a built-in protocol family; it must be spelled as in your sessions' protocol_family",
          inQuotes(entered.family)));
    }
    if (std::ranges::count(nameList("mouse", "touch", "pen", "keyboard", "entered", "imported"),
                           entered.inputDevice) == 0) {
      printWarning(
          fmt::format("{} is not an input that a session records, so every comparison will warn of it",
                      inQuotes(entered.inputDevice)));
    }
    within(given->table, [&] {
      addPublishedTable(entered,
                        readNormTable(readTableFile(given->table, maxNormTableMegabytes, given->encoding)),
                        given->defaults);
      fitToTest(entered, knownTestLimits()[entered.family]);
    });
    for (const MeasureNorms& figures : entered.measures) {
      if (!figures.norms.empty()) {
        printMessage("Check this made-up case against the source: " +
                     workedCaseText(usualCaseFor(figures), entered).join("\n  ").toStdString());
      }
    }
    putNorms(entered, given->output);
  });
}

}  // namespace

void addNormMakingCommands(Command norms) {
  addBuildCommand(norms);
  addEnterCommand(norms);
}

}  // namespace towerlab
