#pragma once

#include "app/document/transport.h"

#include <QToolBar>

namespace imprint {

/// The transport's controls, and the choice of a preset to compare with.
class Timeline : public QToolBar {
    Q_OBJECT

public:
    explicit Timeline(Transport& transport);

private:
    QAction* addButton(const char* name, const QString& text, const QString& key,
                       const std::function<void()>& run);
    void change(const std::function<void(Transport::Controls&)>& edit);
    void addScrubber();
    void addSpeed();
    void addComparison();

    Transport& m_transport;
};

} // namespace imprint
