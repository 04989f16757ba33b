#include "app/brushes/library_panel.h"

#include "app/brushes/brush_export_dialog.h"
#include "app/panels/file_dialogs.h"
#include "app/panels/panel.h"
#include "model/brush/brush_file.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSortFilterProxyModel>

namespace imprint {

LibraryPanel::LibraryPanel(Workspace& workspace) : m_workspace(workspace)
{
    BrushShelf& shelf = workspace.shelf();
    auto* found = new QSortFilterProxyModel(this);
    found->setSourceModel(&shelf);
    found->setFilterRole(Qt::UserRole);
    found->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto* search = new QLineEdit;
    search->setObjectName("brushSearch");
    search->setPlaceholderText(tr("Search: boot, animal, wheel…"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, found, &QSortFilterProxyModel::setFilterFixedString);

    auto* list = new QListView;
    list->setObjectName("brushLibrary");
    list->setModel(found);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({72, 72});
    list->setGridSize({104, 98});
    list->setUniformItemSizes(true);
    list->setMinimumWidth(2 * list->gridSize().width() + 24);
    const auto shelfRow = [list, found] { return found->mapToSource(list->currentIndex()).row(); };
    const auto takeUp = [&shelf, shelfRow] { shelf.takeUp(BrushDesign(shelf.entry(shelfRow()).design)); };
    connect(list, &QListView::clicked, this, takeUp);
    connect(list, &QListView::activated, this, takeUp);

    auto* keep = new QPushButton(tr("Keep"));
    keep->setObjectName("keepBrush");
    auto* menu = new QMenu(keep);
    menu->addAction(tr("With This Project"), &shelf, &BrushShelf::keepInProject)
        ->setObjectName("keepInProject");
    menu->addAction(tr("In My Library"), &shelf, &BrushShelf::keepForUser)->setObjectName("keepForUser");
    menu->addAction(tr("As a Brush File…"), this, &LibraryPanel::saveBrushFile)
        ->setObjectName("saveBrushFile");
    menu->addSeparator();
    QAction* remove = menu->addAction(tr("Remove from the Library"), this,
                                      [&shelf, shelfRow] { shelf.remove(shelfRow()); });
    keep->setMenu(menu);

    const auto showInHand = [=, &shelf] {
        list->setCurrentIndex(found->mapFromSource(shelf.index(shelf.rowInHand(), 0)));
        remove->setEnabled(shelfRow() >= 0 && shelf.entry(shelfRow()).origin != BrushShelf::Origin::Builtin);
    };
    connect(&workspace.document(), &Document::changed, this, showInHand);
    connect(menu, &QMenu::aboutToShow, this, showInHand);
    showInHand();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 4, 8);
    layout->addWidget(search);
    layout->addWidget(list);
    layout->addWidget(Panel::row(
        {Panel::textButton("importBrush", tr("Import…"),
                           tr("Bakes a mesh or an image, or opens a brush file"), [this] { importBrush(); }),
         keep, Panel::textButton("exportBrush", tr("Export…"), tr("Writes the brush's images"), [this] {
             exportImages();
         })}));
}

void LibraryPanel::importBrush()
{
    FileKind kind{tr("Brushes, meshes and images"), {std::string(brushExtension)}};
    std::ranges::copy(terrainExtensions(), std::back_inserter(kind.extensions));
    if (const std::optional<Path> file = askFileToOpen(this, tr("Import Brush"), kind)) {
        m_workspace.importBrush(*file);
    }
}

void LibraryPanel::saveBrushFile()
{
    const QString name = QString::fromStdString(safeFileName(m_workspace.document().project().brush.title()));
    if (const std::optional<Path> file =
            askFileToSave(this, tr("Save Brush"), {tr("Brushes"), {std::string(brushExtension)}}, name)) {
        m_workspace.saveBrush(*file);
    }
}

void LibraryPanel::exportImages()
{
    BrushExportDialog dialog(this, m_lastOutputs);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_lastOutputs = dialog.outputs();
    const QString name = QString::fromStdString(safeFileName(m_workspace.document().project().brush.title()));
    if (const std::optional<Path> file =
            askFileToSave(this, tr("Export Brush"), {tr("Height images"), {".exr"}}, name)) {
        m_workspace.exportBrush(*file, m_lastOutputs);
    }
}

} // namespace imprint
