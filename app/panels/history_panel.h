#pragma once

#include "app/document/document.h"

#include <QListWidget>

namespace imprint {

/// The steps of the history. Picking one goes back or on to it.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Document& m_document;
};

} // namespace imprint
