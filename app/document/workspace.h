#pragma once

#include "app/document/autosave.h"
#include "app/document/transport.h"
#include "model/export/export.h"

namespace imprint {

/// The document and the jobs that act on it: all that the editor does with files, without a widget.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Path autosaveFolder,
                       std::chrono::milliseconds autosaveInterval = std::chrono::seconds(30));

    Document& document() { return m_document; }
    Transport& transport() { return m_transport; }
    JobQueue& jobs() { return m_jobs; }
    Autosave& autosave() { return m_autosave; }

    // These replace the document, without asking.
    void openSample();
    void openFlat(dvec2 size);
    void recover(const Path& autosaved);

    /// A project, or a terrain file as a new project.
    void open(const Path& file);

    // These are edits, which can be undone.
    void replaceTerrain(const Path& file);
    void rebuildTerrain(const ImportOptions& options);
    void setLayerTexture(const std::string& layer, EmbeddedFilePtr LayerTextures::* slot, const Path& file);
    void clearTracks();
    void loadPreset(const std::string& nameOrFile);

    /// `then` runs only if the save succeeds.
    void save(const Path& file, std::function<void()> then = {});
    void savePreset(const Path& file);
    void saveScenario(const Path& file);
    void exportTo(const ExportRequest& request);

signals:
    /// News for the status bar.
    void notice(const QString& message);
    void terrainImported();

private:
    void replace(const QString& title, std::function<Project(const Progress&)> make, const Path& file,
                 bool isSafe, std::function<void()> then = {});
    void write(const Path& file, std::function<void(const Project&)> writer);
    void announceTerrain();

    Document m_document;
    Transport m_transport{m_document};
    Autosave m_autosave;
    JobQueue m_jobs;
};

} // namespace imprint
