#pragma once

#include "operations/protocols/protocol_files.h"
#include "ui/desk/editor/editor_detail.h"
#include "ui/desk/editor/editor_outline.h"
#include "ui/desk/shell/desk.h"

namespace towerlab {

/// Builds or changes a protocol, with no JSON in sight.
class EditorPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(EditorPage)

 public:
  struct Ways {
    /// If it throws, its message is shown on the page.
    std::function<void(std::shared_ptr<const Protocol>)> onTryOut;
    /// With the file's path.
    std::function<void(const std::string&)> onSaved;
    std::function<void()> onDone;
  };

  /// `path` is empty for a protocol that has no file yet.
  EditorPage(Desk& desk, OpenedDraft opened, std::string path, Ways ways);
  ~EditorPage() override;

  QString menuTitle() const override { return tr("&Protocol"); }
  bool mayLeave() override;

 private:
  QAction* addChange(const char* name, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& work);
  QLayout* makeOutlineColumn();
  QLayout* makeFooter();

  /// False if what was being typed is refused.
  bool finishTyping();
  /// Stores what has been typed and then, if that could be stored, does `work`. Either may throw.
  void change(const std::function<void()>& work);
  void travel(void (ProtocolDraft::*step)());
  void refresh();
  void review();

  void generate();
  void checkIsReady() const;
  void askForPath(const std::function<void(const std::string&)>& use);
  /// Asks only if there is none yet.
  void usePath(const std::function<void(const std::string&)>& use);
  void saveTo(const std::string& path);
  void makeForms(const std::string& path);
  void noteSaved(const std::string& path);
  bool isSaved() const { return draft_.protocol()->canonicalJson == savedJson_; }

  Desk& desk_;
  Ways ways_;
  ProtocolDraft draft_;
  DraftIndex place_;
  std::string path_;
  std::string savedJson_;
  bool wouldLoseComments_;
  Review review_;
  /// What `review_` is of, or is being made of.
  std::shared_ptr<const Protocol> reviewed_;
  bool isReviewing_ = false;
  /// A dialog that opens takes the focus, which would store the fields once more.
  bool isChanging_ = false;

  EditorOutline* outline_;
  EditorDetail* detail_;
  QLabel* file_;
  QLabel* status_;
  ErrorLabel* error_;
  std::vector<QAction*> needingPart_;
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
};

}  // namespace towerlab
