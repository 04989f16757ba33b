#pragma once

#include "app/document/job_queue.h"
#include "app/tools/toolbox.h"

#include <QListWidget>

namespace imprint {

/// The layers with their thumbnails, the topmost first. It selects the layer to paint, and edits the list.
class LayerList : public QListWidget {
    Q_OBJECT

public:
    LayerList(Document& document, Toolbox& toolbox);

    // These act on the selected layer.
    void addAbove();
    void remove();
    void shift(int upward);

private:
    struct Thumbnail {
        LayerTextures textures;
        QImage image; // null while it is being made
    };

    const std::vector<Layer>& layers() const { return m_document.project().splat.layers; }

    /// Turns a row into a layer's index, and back.
    int mirrored(std::size_t position) const { return static_cast<int>(layers().size() - 1 - position); }

    void refresh();
    void rename(const QListWidgetItem& renamed);
    void editLayers(const QString& label, const std::function<void(std::vector<Layer>&)>& change);
    QImage thumbnail(const LayerTextures& textures);

    Document& m_document;
    Toolbox& m_toolbox;
    std::vector<Thumbnail> m_thumbnails;
    JobQueue m_jobs;
};

} // namespace imprint
