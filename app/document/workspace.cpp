#include "app/document/workspace.h"

#include "model/brush/brush_file.h"
#include "model/brush/shapes/axle.h"
#include "model/project/preset.h"
#include "model/project/project_file.h"
#include "model/project/project_lock.h"
#include "model/project/sample.h"
#include "model/project/staging.h"
#include "model/scenario/scenario.h"
#include "model/splat/texture_files.h"
#include "renderer/scene/offline.h"

#include <QDir>
#include <QStandardPaths>

namespace imprint {
namespace {

QString nameOf(const Path& file)
{
    return toQString(file.filename());
}

} // namespace

Workspace::Workspace(const Path& userFolder, std::chrono::milliseconds autosaveInterval)
    : m_presetFolder(userFolder / "presets"),
      m_document(newProject(flatTerrain(dvec2(100), 2), 2)),
      m_shelf(m_document, userFolder / "brushes"),
      m_autosave(m_document, userFolder / "autosave", autosaveInterval)
{
    connect(&m_shelf, &BrushShelf::notice, this, &Workspace::notice);
    connect(&m_autosave, &Autosave::failed, this,
            [this](const QString& message) { emit notice(tr("Autosave failed: %1").arg(message)); });
}

void Workspace::replace(const QString& title, std::function<Project(const Progress&)> make, const Path& file,
                        bool isSafe, std::function<void()> then)
{
    emit m_document.interrupting();
    m_jobs.run(
        title,
        [=, this, make = std::move(make), then = std::move(then)](const Progress& progress) {
            return [=, this, project = make(progress)] {
                m_document.reset(project, file, isSafe);
                if (then) {
                    then();
                }
            };
        },
        JobQueue::Blocking::Yes);
}

void Workspace::openSample(const std::string& take)
{
    replace(
        tr("Making the sample"),
        [take](const Progress&) {
            return take.empty() ? sampleProject() : staged(sampleProject(), loadScenario(toPath(take)));
        },
        {}, true);
}

void Workspace::openFlat(dvec2 size)
{
    replace(
        tr("Making level ground"), [size](const Progress&) { return newProject(flatTerrain(size)); }, {},
        true);
}

void Workspace::recover(const Path& autosaved)
{
    const Autosave::Origin origin = Autosave::originOf(autosaved);
    const auto load = [this, autosaved, origin](const Progress& progress) {
        m_signatures[origin.file] = origin.signature;
        return loadProject(autosaved, progress);
    };
    replace(tr("Recovering"), load, origin.file, false, [this, autosaved, origin] {
        m_autosave.setOrigin(origin);
        m_autosave.adopt(autosaved);
    });
}

void Workspace::open(const Path& file)
{
    if (extensionOf(file) == projectExtension) {
        const std::string signature = signatureOf(file);
        const auto load = [this, file, signature](const Progress& progress) {
            Project project = loadProject(file, progress);
            m_signatures[file] = signature;
            return project;
        };
        replace(tr("Opening %1").arg(nameOf(file)), load, file, true, [this, file, signature] {
            m_autosave.setOrigin({std::filesystem::absolute(file), signature});
            for (const PresetLink& link : m_document.project().presetLinks) {
                if (!link.problem.empty()) {
                    emit notice(QString::fromStdString(link.problem));
                }
            }
        });
    } else {
        const auto import = [file](const Progress& progress) {
            return newProject(importTerrain(file, {}, progress));
        };
        replace(tr("Importing %1").arg(nameOf(file)), import, {}, true, [this] { announceTerrain(); });
    }
}

void Workspace::openTerrain(const TerrainPtr& terrain)
{
    replace(
        tr("Importing"), [terrain](const Progress&) { return newProject(terrain); }, {}, true,
        [this] { announceTerrain(); });
}

void Workspace::change(const QString& label, std::function<Project(const Project&, const Progress&)> make)
{
    emit m_document.interrupting();
    const auto work = [this, label, make = std::move(make),
                       before = m_document.project()](const Progress& progress) {
        return [this, label, after = make(before, progress)] {
            m_document.edit(label, [&](Project& project) { project = after; });
        };
    };
    m_jobs.run(label, work, JobQueue::Blocking::Yes);
}

void Workspace::replaceTerrain(const TerrainPtr& terrain)
{
    putTerrain(tr("Importing"), [terrain](const Progress&) { return terrain; });
}

void Workspace::reloadTerrain()
{
    putTerrain(tr("Reloading"), [terrain = m_document.project().terrain](const Progress& progress) {
        return importTerrain(terrain->source.path, terrain->options, progress);
    });
}

void Workspace::putTerrain(const QString& title, std::function<TerrainPtr(const Progress&)> make)
{
    emit m_document.interrupting();
    const auto work = [this, make = std::move(make),
                       before = m_document.project()](const Progress& progress) {
        const TerrainPtr terrain = make(progress);
        return [this, cutsPaint = hasWorkOutside(before, terrain->field.frame),
                after = withTerrain(before, terrain)] {
            m_document.edit(tr("Replace Terrain"), [&](Project& project) { project = after; });
            announceTerrain();
            if (cutsPaint) {
                emit notice(tr("Some paint or sculpting lay outside the new terrain and was cut off. Undo "
                               "brings it back."));
            }
        };
    };
    m_jobs.run(title, work, JobQueue::Blocking::Yes);
}

void Workspace::rebuildTerrain(const ImportOptions& options)
{
    change(tr("Change Import Options"), [options](const Project& before, const Progress& progress) {
        return withRebuiltTerrain(before, buildTerrain(before.terrain->source, options, progress));
    });
}

void Workspace::setLayerTextures(const std::string& layer, const Path& folder)
{
    change(tr("Set Textures"), [layer, folder](Project project, const Progress&) {
        project.splat.layers[project.splat.indexOf(layer)].setTextures(texturesIn(folder, layer));
        return project;
    });
}

void Workspace::setLayerTexture(const std::string& layer, EmbeddedFilePtr LayerTextures::* slot,
                                const Path& file)
{
    m_jobs.run(tr("Reading %1").arg(nameOf(file)), [=, this](const Progress&) {
        return [=, this, texture = embedTexture(file)] {
            m_document.edit(tr("Set Texture"), [&](Project& project) {
                if (const std::optional<std::size_t> index = project.splat.find(layer)) {
                    project.splat.layers[*index].setTexture(slot, texture);
                }
            });
        };
    });
}

void Workspace::save(const Path& file, std::function<void()> then, bool overwrites)
{
    const bool checks = !overwrites && file == m_document.file();
    const auto work = [this, file, checks, then = std::move(then),
                       project = m_document.snapshot()](const Progress& progress) -> JobQueue::Finish {
        const ProjectLock lock(file);
        if (checks && std::filesystem::exists(file) && m_signatures[file] != signatureOf(file)) {
            return [this, then] { emit saveConflicted(then); };
        }
        saveProject(file, project, progress);
        const std::string signature = m_signatures[file] = signatureOf(file);
        return [=, this] {
            m_autosave.setOrigin({std::filesystem::absolute(file), signature});
            m_document.markSaved(project, file);
            emit notice(tr("Saved %1").arg(toQString(file)));
            if (then) {
                then();
            }
        };
    };
    m_jobs.run(tr("Saving %1").arg(nameOf(file)), work);
}

void Workspace::savePreset(const Path& file, const Preset& preset)
{
    write(file, [file, preset](const Project&, const Progress&) { imprint::savePreset(file, preset); });
}

Path Workspace::usualUserFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
}

void Workspace::importBrush(const Path& file)
{
    m_jobs.run(tr("Reading %1").arg(nameOf(file)), [this, file](const Progress&) {
        const bool isBrush = isBrushFile(file);
        BrushDesign design = isBrush ? loadBrush(file) : BrushDesign::baking(file);
        if (MeshBake& bake = design.base.mesh; !isBrush && bake.mesh) {
            bake.roll = looksLikeWheel(bake.mesh);
        }
        return [this, design] {
            m_shelf.takeUp(design);
            emit brushImported();
        };
    });
}

void Workspace::saveBrush(const Path& file)
{
    write(file, [file](const Project& project, const Progress&) {
        writeFile(file, encodeBrushFile(project.brush));
    });
}

void Workspace::exportBrush(const Path& file, const BrushOutputs& outputs)
{
    write(file, [file, outputs](const Project& project, const Progress&) {
        writeFiles(file.parent_path(), brushFiles(toText(file.stem()), project.brush, outputs).files);
    });
}

void Workspace::saveScenario(const Path& file)
{
    write(file,
          [file](const Project& project, const Progress&) { imprint::saveScenario(file, project.take); });
}

void Workspace::write(const Path& file, std::function<void(const Project&, const Progress&)> writer)
{
    m_jobs.run(
        tr("Saving %1").arg(nameOf(file)),
        [this, file, writer = std::move(writer), project = m_document.snapshot()](const Progress& progress) {
            writer(project, progress);
            return [this, file] { emit notice(tr("Saved %1").arg(toQString(file))); };
        });
}

void Workspace::clearTracks()
{
    m_document.edit(tr("Clear Tracks"), [](Project& project) { project.take.actors.clear(); });
    m_transport.seek(0);
}

QString Workspace::projectName() const
{
    const Path named = m_document.file().empty() ? toPath(m_document.project().terrain->source.fileName())
                                                 : m_document.file();
    return named.empty() ? tr("Untitled") : toQString(named.stem());
}

Path Workspace::exportFolder(const ExportSettings& settings) const
{
    const Path beside =
        m_document.file().empty() ? toPath(QDir::homePath()) : m_document.file().parent_path();
    return (beside / (settings.folder.empty() ? toPath(projectName() + "_export") : toPath(settings.folder)))
        .lexically_normal();
}

std::string Workspace::fromProjectFolder(const Path& path) const
{
    const bool staysAsItIs = m_document.file().empty() || path.is_relative();
    return (staysAsItIs ? toQString(path)
                        : QFileInfo(toQString(m_document.file())).dir().relativeFilePath(toQString(path)))
        .toStdString();
}

void Workspace::exportFiles()
{
    const ExportRequest request{.folder = exportFolder(m_document.project().exporting),
                                .name = projectName().toStdString(),
                                .bakeTracks = bakeTracks};
    m_jobs.run(tr("Exporting"), [this, request, project = m_document.snapshot()](const Progress& progress) {
        return [this, request, count = exportProject(project, request, progress).files.size()] {
            emit notice(tr("Exported %1 files to %2").arg(count).arg(toQString(request.folder)));
        };
    });
}

void Workspace::announceTerrain()
{
    QStringList notes;
    for (const std::string& note : m_document.project().terrain->notes) {
        notes << QString::fromStdString(note);
    }
    emit notice(notes.join(' '));
    emit terrainImported();
}

} // namespace imprint
