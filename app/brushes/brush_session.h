#pragma once

#include "app/document/document.h"
#include "app/document/job_queue.h"
#include "app/panels/field.h"
#include "model/project/test_patch.h"

#include <QImage>

namespace imprint {

/// The brush in hand as the designer shows it: which part is selected, and its picture and test patch, which
/// are made in the background. While one is being made, later changes gather into the next.
class BrushSession : public QObject {
    Q_OBJECT

public:
    enum class Map { Relief, Height, Normal, Mask, Rim };

    struct Options {
        Map map = Map::Relief;
        TestPatch patch;

        bool operator==(const Options&) const = default;
    };

    struct Drawing {
        BrushDesign design;
        Brush brush; // with no reach if `error` is set
        QImage picture;
        dvec2 pictureSize{0};          // m
        std::vector<dvec2> stackSizes; // of the stacked shapes, in m
        QString error;
    };

    explicit BrushSession(Document& document);

    Document& document() const { return m_document; }
    const BrushDesign& design() const { return m_document.project().brush; }

    /// Shows a change, and makes it a step of the history once it is done.
    void edit(const QString& label, EditPhase phase, const std::function<void(BrushDesign&)>& change);

    /// An index into the stack; no value for the base.
    std::optional<std::size_t> selected() const;
    void select(std::optional<std::size_t> index);
    ShapeDesign& selectedShape(BrushDesign& design) const
    {
        return selected() ? design.stack[*selected()].shape : design.base;
    }

    const Options& options() const { return m_options; }
    void setOptions(const Options& options);

    /// The latest, which may lag the design.
    const Drawing& drawing() const { return m_drawing; }
    bool isUpToDate() const { return !m_jobs.isBusy(); }

    /// Nothing is drawn while it is not active.
    void setActive(bool active);

signals:
    /// The design or the selection.
    void changed();
    void drawn();
    void patchMade(const imprint::Project& patch);

private:
    struct Request {
        BrushDesign design;
        GroundMaterial ground;
        Options options;

        bool operator==(const Request&) const = default;
    };

    void drawIfNeeded();

    Document& m_document;
    std::optional<std::size_t> m_selected;
    Options m_options;
    std::optional<Request> m_requested;
    Drawing m_drawing;
    bool m_active = false;
    JobQueue m_jobs;
};

const ParamTable<BrushSession::Options>& sessionParams();

} // namespace imprint
