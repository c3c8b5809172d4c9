#include "ui/desk/start/resume_page.h"

#include "ui/desk/start/resume_offer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/error_view.h"

namespace towerlab {

ResumePage::ResumePage(const Session& interrupted) : error_(new ErrorView("resumeError")) {
  auto* offer = new ResumeOffer;
  connect(offer, &ResumeOffer::accepted, this, &ResumePage::resumeRequested);

  QVBoxLayout* column = layOutSheet(this, tr("Resume, or start again?"));
  column->addWidget(offer);
  column->addWidget(makeCommandButton("startNewButton", tr("Leave it as it is, and start a &new session"),
                                      this, &ResumePage::newSessionRequested));
  column->addWidget(error_);
  offer->offer(&interrupted);
  setFocusProxy(offer);
}

}  // namespace towerlab
