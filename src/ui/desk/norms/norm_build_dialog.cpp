#include "ui/desk/norms/norm_build_dialog.h"

#include <QCheckBox>
#include <QRegularExpression>

#include "drawing/lettering.h"
#include "exchange/csv/cell_numbers.h"
#include "operations/study/norm_sets.h"
#include "operations/study/study.h"
#include "report/test_text.h"
#include "stats/norms/norm_building.h"
#include "ui/desk/shell/desk_dialog.h"

namespace towerlab {
namespace {

class NormBuildDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(NormBuildDialog)

 public:
  NormBuildDialog(QWidget* parent, Desk& desk, const std::vector<std::string>& families)
      : DeskDialog(parent, desk, tr("Build norms"), tr("Build")),
        family_(makeComboBox("normFamily")),
        group_(makeComboBox("normGroup")),
        method_(makeComboBox("normMethod")),
        bands_(makeField("normBands", tr("The first age of each, like 18, 40, 60"))),
        covariates_{{Covariate::Age, new QCheckBox(tr("Age"))},
                    {Covariate::Education, new QCheckBox(tr("Education"))},
                    {Covariate::Sex, new QCheckBox(tr("Sex"))}},
        title_(makeField("normTitle", tr("What reports call it"))),
        sample_(makeField("normDescription", tr("Who they are, and where they were tested"))) {
    for (const std::string& family : families) {
      family_->addItem(familyName(family), QString::fromStdString(family));
    }
    addTexts(group_, desk.roster().groups());
    group_->addItem(tr("Everybody"));
    method_->insertItem(WholeGroup, tr("The group as a whole"));
    method_->insertItem(AgeBands, tr("Age bands"));
    method_->insertItem(Regression, tr("Regression"));
    auto* covariates = new QHBoxLayout;
    for (const auto& [covariate, box] : covariates_) {
      covariates->addWidget(box);
      box->setChecked(covariate == Covariate::Age);
    }
    form()->addRow(tr("&Test"), family_);
    form()->addRow(tr("Reference &group"), group_);
    form()->addRow(tr("&Compare with"), method_);
    form()->addRow(tr("&Age bands"), bands_);
    form()->addRow(tr("Regression on"), covariates);
    form()->addRow(tr("&Title"), title_);
    form()->addRow(tr("&Sample"), sample_);
    form()->addRow(
        makeQuietLabel({}, tr("Each person’s first valid session is used, and second sessions give the "
                              "retest figures. The set holds nothing about any one person.")));
    const auto enableFields = [this] {
      bands_->setEnabled(method_->currentIndex() == AgeBands);
      for (const auto& [covariate, box] : covariates_) {
        box->setEnabled(method_->currentIndex() == Regression);
      }
    };
    connect(method_, &QComboBox::currentIndexChanged, this, enableFields);
    enableFields();
  }

 protected:
  void submit() override {
    runWithProgress(
        tr("Building…"),
        [request = StudyRequest{desk().access(), chosenText(family_), chosenText(group_)}, recipe = recipe()](
            const DatabaseAccess& access, const ProgressReport& progress) {
          StudyRequest watched = request;
          watched.progress = progress;
          BuiltNorms built = buildNorms(loadStudy(watched), recipe);
          std::ranges::copy(addNormSet(access, built.norms, false), std::back_inserter(built.warnings));
          return built;
        },
        [this](const BuiltNorms& built) {
          desk().reload();
          showList(parentWidget(), tr("The norm set is ready."), built.warnings);
        });
  }

 private:
  /// The items of `method_`.
  enum Comparison { WholeGroup, AgeBands, Regression };
  NormRecipe recipe() const {
    NormRecipe recipe{title_->text().trimmed().toStdString(), sample_->text().trimmed().toStdString()};
    for (const QString& age : bands_->isEnabled()
                                  ? bands_->text().split(QRegularExpression("[,; ]"), Qt::SkipEmptyParts)
                                  : QStringList()) {
      recipe.bandStarts.push_back(
          within(tr("Age bands").toStdString(), [&] { return parseCount(age.toStdString(), 0, oldestAge); }));
    }
    for (const auto& [covariate, box] : covariates_) {
      if (box->isEnabled() && box->isChecked()) {
        recipe.covariates.push_back(covariate);
      }
    }
    if (method_->currentIndex() != WholeGroup && recipe.bandStarts.empty() && recipe.covariates.empty()) {
      throw Error("{}", (bands_->isEnabled() ? tr("Type the first age of each band.")
                                             : tr("Tick what the regression is on."))
                            .toStdString());
    }
    return recipe;
  }

  QComboBox* family_;
  QComboBox* group_;
  QComboBox* method_;
  QLineEdit* bands_;
  std::vector<std::pair<Covariate, QCheckBox*>> covariates_;
  QLineEdit* title_;
  QLineEdit* sample_;
};

}  // namespace

void askToBuildNorms(QWidget* parent, Desk& desk) {
  desk.run(parent, storedFamilies, [parent, &desk](const std::vector<std::string>& families) {
    if (families.empty()) {
      showMessage(parent, tr("There is no session to build norms from yet."));
    } else {
      (new NormBuildDialog(parent, desk, families))->open();
    }
  });
}

}  // namespace towerlab
