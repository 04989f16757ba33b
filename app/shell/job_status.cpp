#include "app/shell/job_status.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace imprint {

JobStatus::JobStatus(JobQueue& jobs)
{
    auto* title = new QLabel;
    title->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(140, 8);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    connect(cancel, &QToolButton::clicked, &jobs, &JobQueue::cancel);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(bar);
    layout->addWidget(cancel);

    auto* poll = new QTimer(this);
    poll->setInterval(50);
    const auto refresh = [=, this, &jobs] {
        title->setText(jobs.title());
        bar->setValue(static_cast<int>(100 * jobs.fraction()));
        setVisible(jobs.isBusy());
        if (jobs.isBusy()) {
            poll->start();
        }
    };
    poll->setSingleShot(true);
    connect(poll, &QTimer::timeout, this, refresh);
    connect(&jobs, &JobQueue::changed, this, refresh);
    hide();
}

} // namespace imprint
