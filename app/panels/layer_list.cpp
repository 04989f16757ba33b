#include "app/panels/layer_list.h"

#include "app/panels/icons.h"
#include "model/splat/layer_textures.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace imprint {
namespace {

constexpr int thumbnailSide = 64;

QIcon tintedIcon(const QImage& thumbnail, Rgb8 tint)
{
    QPixmap pixmap(thumbnailSide, thumbnailSide);
    pixmap.fill(QColor(tint.r, tint.g, tint.b));
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.drawImage(0, 0, thumbnail);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // keeps its colours when selected
    return icon;
}

constexpr int statesRole = Qt::UserRole + 1;

/// Adds an icon for each of a layer's states.
class LayerDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRect place(option.rect.right(), option.rect.center().y() - 7, 16, 16);
        for (const QString& state : index.data(statesRole).toStringList()) {
            place.translate(-20, 0);
            icon(qPrintable(state)).paint(painter, place);
        }
    }
};

QStringList statesOf(const Layer& layer)
{
    QStringList states;
    for (const Param<Layer>& state : layerStateParams()) {
        if (std::get<bool>(state.get(layer))) {
            states.prepend(QString::fromStdString(state.spec.key));
        }
    }
    return states;
}

} // namespace

LayerList::LayerList(Document& document, Toolbox& toolbox) : m_document(document), m_toolbox(toolbox)
{
    setIconSize({22, 22});
    setItemDelegate(new LayerDelegate(this));
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setToolTip(tr("A layer covers the ones below it. Double-click to rename."));
    connect(&document, &Document::changed, this, &LayerList::refresh);
    connect(&toolbox, &Toolbox::changed, this, &LayerList::refresh);
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) { rename(*item); });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            m_toolbox.selectLayer(mirrored(row));
        }
        if (row >= 0 && m_document.project().environment.viewMode == imprint::ViewMode::Weights) {
            m_document.edit(tr("Show Weights"),
                            [&](Project& project) { project.environment.shownLayer = mirrored(row); });
        }
    });
    refresh();
}

void LayerList::refresh()
{
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(layers())) {
        delete item(count() - 1);
    }
    while (count() < std::ssize(layers())) {
        auto* added = new QListWidgetItem(this);
        added->setFlags(added->flags() | Qt::ItemIsEditable);
    }
    std::erase_if(m_thumbnails, [&](const Thumbnail& cached) {
        return std::ranges::count(layers(), cached.textures, &Layer::textures) == 0;
    });
    for (int row = 0; row < count(); ++row) {
        const Layer& layer = layers()[mirrored(row)];
        const QImage image = thumbnail(layer.textures);
        const QString look =
            QString::number(image.cacheKey()) + QString::fromStdString(formatColor(layer.tint));
        item(row)->setText(QString::fromStdString(layer.name));
        item(row)->setData(statesRole, statesOf(layer));
        if (item(row)->data(Qt::UserRole) != look) {
            item(row)->setData(Qt::UserRole, look);
            item(row)->setIcon(tintedIcon(image, layer.tint));
        }
    }
    setCurrentRow(mirrored(m_toolbox.paint().layer));
}

QImage LayerList::thumbnail(const LayerTextures& textures)
{
    if (const auto found = std::ranges::find(m_thumbnails, textures, &Thumbnail::textures);
        found != m_thumbnails.end()) {
        return found->image;
    }
    m_thumbnails.push_back({textures, {}});
    m_jobs.run({}, [this, textures](const Progress&) {
        const Raster<Rgba8> small = layerImages({textures.surface, textures.albedo}, thumbnailSide).albedo;
        return [this, textures,
                image = QImage(&small(0, 0).r, thumbnailSide, thumbnailSide, QImage::Format_RGBX8888)
                            .convertToFormat(QImage::Format_RGB888)] {
            if (const auto wanted = std::ranges::find(m_thumbnails, textures, &Thumbnail::textures);
                wanted != m_thumbnails.end()) {
                wanted->image = image;
                refresh();
            }
        };
    });
    return {};
}

void LayerList::editLayers(const QString& label, const std::function<void(std::vector<Layer>&)>& change)
{
    try {
        m_document.edit(label, [&](Project& project) {
            change(project.splat.layers);
            checkLayers(project.splat.layers);
        });
    } catch (const Error& failure) {
        emit m_toolbox.notice(tr("%1: %2").arg(label, QString::fromUtf8(failure.what())));
        refresh();
    }
}

void LayerList::addAbove()
{
    Layer layer = makeLayer(m_document.project().splat.freeName(tr("layer").toStdString()), layers().size());
    layer.rule.placement = Placement::PaintOnly; // a rule with no limits would cover everything
    const std::size_t index = m_toolbox.paint().layer + 1;
    editLayers(tr("Add Layer"),
               [&](std::vector<Layer>& all) { all.insert(all.begin() + static_cast<int>(index), layer); });
    m_toolbox.selectLayer(index);
}

void LayerList::remove()
{
    const auto index = static_cast<int>(m_toolbox.paint().layer);
    editLayers(tr("Remove Layer"), [&](std::vector<Layer>& all) { all.erase(all.begin() + index); });
}

void LayerList::shift(int upward)
{
    const std::size_t from = m_toolbox.paint().layer;
    const std::size_t to = from + upward; // wraps past the list when it goes below 0
    if (to < layers().size()) {
        editLayers(tr("Move Layer"), [&](std::vector<Layer>& all) { std::swap(all[from], all[to]); });
        m_toolbox.selectLayer(to);
    }
}

void LayerList::rename(const QListWidgetItem& renamed)
{
    const int index = mirrored(row(&renamed));
    const std::string name = renamed.text().trimmed().toStdString();
    editLayers(tr("Rename Layer"), [&](std::vector<Layer>& all) { all[index].name = name; });
}

} // namespace imprint
