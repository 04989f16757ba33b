#pragma once

#include "app/document/job_queue.h"

#include <QWidget>

namespace imprint {

/// The running job's title and progress, and a button that cancels it. Hidden when there is none.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(JobQueue& jobs);
};

} // namespace imprint
