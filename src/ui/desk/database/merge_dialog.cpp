#include <QCheckBox>

#include "drawing/lettering.h"
#include "operations/safekeeping/merge_databases.h"
#include "operations/safekeeping/passphrase.h"
#include "report/core_messages.h"
#include "report/sentences.h"
#include "ui/desk/database/database_dialogs.h"
#include "ui/desk/shell/desk_dialog.h"
#include "ui/widgets/remedies.h"

namespace towerlab {
namespace {

class MergeDialog : public DeskDialog {
  Q_DECLARE_TR_FUNCTIONS(MergeDialog)

 public:
  MergeDialog(QWidget* parent, Desk& desk, const QStringList& paths)
      : DeskDialog(parent, desk, tr("Merge"), tr("Merge")),
        codes_(makeComboBox("mergeCodes")),
        prefix_(makeField("mergePrefix", tr("Like ward-"))),
        erasures_(makeComboBox("mergeErasures")),
        allowsErased_(new QCheckBox(tr("Add people whose code was erased &here"))),
        secret_(makeSecretField("mergePassphrase", tr("Or their names stay encrypted"))) {
    std::ranges::transform(paths, std::back_inserter(paths_),
                           [](const QString& path) { return path.toStdString(); });
    codes_->insertItem(Stop, tr("Stop, and list them"));
    codes_->insertItem(Join, tr("They are the same people"));
    codes_->insertItem(AddPrefix, tr("Put a prefix before the incoming codes"));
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
    connect(codes_, &QComboBox::currentIndexChanged, this,
            [this](int chosen) { prefix_->setEnabled(chosen == AddPrefix); });

    offerItem(Option::SamePeople, codes_, Join);
    // Nothing can undo it, so it only chooses, and the examiner presses Merge.
    const int apply = erasures_->findData(static_cast<int>(IncomingErasures::Apply));
    RemedyAction* erase = offerField(Option::ApplyErasures, erasures_);
    erase->setText(erasures_->itemText(apply));
    connect(erase, &RemedyAction::chosen, this, [this, apply] { erasures_->setCurrentIndex(apply); });
    offerItem(Option::IgnoreErasures, erasures_,
              erasures_->findData(static_cast<int>(IncomingErasures::Ignore)));
    offerTick(Option::AllowErased, allowsErased_);
    connect(offerField(Option::Prefix, prefix_), &RemedyAction::chosen, this,
            [this] { codes_->setCurrentIndex(AddPrefix); });
    offerField(Option::Unlock, secret_)->setEnabled(secret_->isEnabled());
  }

 protected:
  void submit() override {
    const QVariant erasures = erasures_->currentData();
    const MergePolicy policy{.samePeople = codes_->currentIndex() == Join,
                             .prefix = prefix_->isEnabled() ? prefix_->text().trimmed().toStdString() : "",
                             .erasures = erasures.isValid()
                                             ? std::optional(static_cast<IncomingErasures>(erasures.toInt()))
                                             : std::nullopt,
                             .allowsErased = allowsErased_->isChecked()};
    if (prefix_->isEnabled() && policy.prefix.empty()) {
      throw Error("{}", tr("Type the prefix.").toStdString());
    }
    runWithProgress(
        tr("Merging…"),
        [paths = paths_, policy, secret = secret_->text().toStdString()](DatabaseAccess access,
                                                                         const ProgressReport& progress) {
          for (const std::string& path : paths) {
            access = withKeysOf(access, path, secret);
          }
          return mergeDatabases(access, paths, policy, progress);
        },
        [this](const MergeResult& result) {
          desk().reload();
          showList(parentWidget(), translatedMessage(QString::fromStdString(describeMerge(result))),
                   result.warnings, this);
        });
  }

 private:
  /// The items of `codes_`.
  enum EqualCodes { Stop, Join, AddPrefix };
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
              [parent, &desk](const QStringList& paths) { (new MergeDialog(parent, desk, paths))->open(); });
}

}  // namespace towerlab
