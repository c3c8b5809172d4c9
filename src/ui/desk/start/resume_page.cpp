#include "ui/desk/start/resume_page.h"

#include "ui/desk/shell/page_parts.h"

namespace towerlab {

ResumePage::ResumePage(const Session& interrupted, const std::function<void(const Session&)>& onResume,
                       const std::function<void()>& onStartNew) {
  auto* error = new ErrorLabel("resumeError");
  auto* offer = new ResumeOffer([=](const Session& session) { error->attempt([&] { onResume(session); }); });
  QPushButton* startNew =
      makeButton("startNewButton", tr("Leave it as it is, and start a &new session"), Emphasis::Secondary);
  startNew->setAutoDefault(true);
  connect(startNew, &QPushButton::clicked, [=] { error->attempt(onStartNew); });
  QVBoxLayout* column = layOutSheet(this, tr("Go on, or start anew?")).body;
  column->addWidget(offer);
  column->addWidget(startNew);
  column->addWidget(error);
  offer->offer(&interrupted);
  setFocusProxy(offer);
}

}  // namespace towerlab
