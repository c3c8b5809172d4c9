#include <QCheckBox>

#include "drawing/lettering.h"
#include "operations/safekeeping/merge_databases.h"
#include "operations/safekeeping/passphrase.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/long_job.h"

namespace towerlab {
namespace {

class MergeDialog : public FormDialog {
  Q_DECLARE_TR_FUNCTIONS(MergeDialog)

 public:
  MergeDialog(QWidget* parent, Desk& desk, const QStringList& paths)
      : FormDialog(parent, tr("Merge"), tr("Merge")),
        desk_(desk),
        codes_(makeChoice("mergeCodes")),
        prefix_(makeField("mergePrefix", tr("Like ward-"))),
        erasures_(makeChoice("mergeErasures")),
        allowsErased_(new QCheckBox(tr("Add people whose code was erased &here"))),
        secret_(makeSecretField("mergePassphrase", tr("Or their names stay sealed"))) {
    std::ranges::transform(paths, std::back_inserter(paths_),
                           [](const QString& path) { return path.toStdString(); });
    codes_->addItems({tr("Stop, and list them"), tr("They are the same people"),
                      tr("Put a prefix before the incoming codes")});
    form()->addRow(tr("If both have a &code"), codes_);
    form()->addRow(tr("&Prefix"), prefix_);
    erasures_->addItem(tr("Stop, and list them"));
    erasures_->addItem(tr("Erase them here too"), static_cast<int>(IncomingErasures::Apply));
    erasures_->addItem(tr("Keep them here"), static_cast<int>(IncomingErasures::Ignore));
    form()->addRow(tr("If they have &erased someone"), erasures_);
    form()->addRow(QString(), allowsErased_);
    form()->addRow(tr("&Their passphrase"), secret_);
    form()->addRow(makeQuietLabel(
        {},
        tr("It adds %1 to this one, and leaves them as they are.").arg(countOf(paths.size(), "database"))));
    prefix_->setEnabled(false);
    secret_->setEnabled(!desk.access().keys.empty());
    connect(codes_, &QComboBox::currentIndexChanged,
            [this](int chosen) { prefix_->setEnabled(chosen == 2); });
  }

 protected:
  void submit() override {
    const QVariant erasures = erasures_->currentData();
    const MergePolicy policy{.samePeople = codes_->currentIndex() == 1,
                             .prefix = prefix_->isEnabled() ? prefix_->text().trimmed().toStdString() : "",
                             .erasures = erasures.isValid()
                                             ? std::optional(static_cast<IncomingErasures>(erasures.toInt()))
                                             : std::nullopt,
                             .allowsErased = allowsErased_->isChecked()};
    if (prefix_->isEnabled() && policy.prefix.empty()) {
      throw Error("Type the prefix.");
    }
    runLongJobFor(
        this, desk_, tr("Merging…"),
        [own = desk_.access(), paths = paths_, policy,
         secret = secret_->text().toStdString()](const ProgressReport& progress) {
          DatabaseAccess access = own;
          for (const std::string& path : paths) {
            if (!secret.empty() && hasPassphrase(path)) {
              access.keys = within(path, [&] { return unlock(access.to(path), secret).keys; });
            }
          }
          return mergeDatabases(access, paths, policy, progress);
        },
        [this](const MergeResult& result) {
          accept();
          desk_.reload();
          std::vector<std::string> warnings;
          std::ranges::transform(result.warnings, std::back_inserter(warnings), &Notice::message);
          showList(parentWidget(), QString::fromStdString(describeMerge(result)), warnings);
        },
        [this](QString cause) {
          showList(this, tr("Nothing was merged."),
                   cause.replace("--erasures apply", tr("“Erase them here too”"))
                       .replace("--erasures ignore", tr("“Keep them here”"))
                       .replace("--allow-erased", tr("“Add people whose code was erased here”")));
        });
  }

 private:
  Desk& desk_;
  std::vector<std::string> paths_;
  QComboBox* codes_;
  QLineEdit* prefix_;
  QComboBox* erasures_;
  QCheckBox* allowsErased_;
  QLineEdit* secret_;
};

}  // namespace

void askToMerge(QWidget* parent, Desk& desk) {
  askForFiles(parent,
              {tr("Merge which stations’ databases?"),
               QFileDialog::ExistingFiles,
               {tr("Databases (*.db)"), tr("All files (*)")}},
              [parent, &desk](const QStringList& paths, int /*filter*/) {
                (new MergeDialog(parent, desk, paths))->open();
              });
}

}  // namespace towerlab
