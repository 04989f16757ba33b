#include "app/panels/history_panel.h"

#include "app/panels/panel.h"

namespace imprint {

HistoryPanel::HistoryPanel(Document& document) : m_document(document)
{
    setObjectName("historyList");
    setProperty("role", "links");
    setUniformItemSizes(true);
    const auto goToItem = [this, &document](const QListWidgetItem* item) { document.goToStep(row(item)); };
    connect(this, &QListWidget::itemClicked, this, goToItem);
    connect(this, &QListWidget::itemActivated, this, goToItem);
    connect(&document, &Document::changed, this, &HistoryPanel::refresh);
}

void HistoryPanel::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    refresh();
}

void HistoryPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    const History& history = m_document.history();
    QStringList labels;
    std::ranges::transform(history.labels(), std::back_inserter(labels), &QString::fromStdString);
    labels.first() = tr("The beginning");
    setItemTexts(*this, labels);
    const auto position = static_cast<int>(history.position());
    for (int step = 0; step < count(); ++step) {
        item(step)->setForeground(
            palette().brush(step > position ? QPalette::Disabled : QPalette::Active, QPalette::Text));
    }
    setCurrentRow(position);
}

} // namespace imprint
