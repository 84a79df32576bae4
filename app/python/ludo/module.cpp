// The compiled half of the package, `ludopy._core`. Its types are in ludopy/_core.pyi.

#include <mutex>
#include <thread>

#include <pybind11/stl.h>

#include "app/console/printable.hpp"
#include "app/python/ludo/agent_engine.hpp"
#include "app/python/ludo/batch.hpp"
#include "app/python/ludo/history_renderer.hpp"
#include "app/python/ludo/numpy_dice.hpp"
#include "app/python/ludo/turn.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::python {

namespace {

using RgbArray = Array<std::uint8_t>;

/// Python knows a rule set by its place in `rule_books()`, which is quicker to pass than a name.
RuleSet rule_set_at(std::size_t number) {
    return all_rule_sets.at(number);
}

py::list describe_rule_sets() {
    py::list described;
    for (const Rules& rules : rule_books) {
        described.append(py::make_tuple(rules.name, rules.lane, rules.goal, rules.tries,
                                        rules.first_round_tries, rules.lane_touches_ring,
                                        rules.finishers_roll, rules.green_always_plays));
    }
    return described;
}

/// The same rolls as the window's dice give for this seed.
py::bytes seeded_rolls(std::uint64_t seed, std::uint64_t first, std::size_t count) {
    std::string rolls(count, '\0');
    for (char& roll : rolls) {
        roll = static_cast<char>(Random::stream(seed, first++).between(1, six));
    }
    return rolls;
}

void bind_turns(py::module_& module) {
    module.def("rule_books", describe_rule_sets);
    module.def("seeded_rolls", seeded_rolls);
    // Made now, before a script can replace NumPy's function; never destroyed, because by then
    // Python would be gone.
    static auto* const dice = new NumpyDice;
    module.def("numpy_roll", [] { return dice->roll(); });
    module.def("observe",
               [](std::size_t rules, py::handle players, int seat, py::handle enemies, int die) {
                   return observe({rule_set_at(rules), players, seat, enemies, die});
               });
    module.def("move_and_observe",
               [](std::size_t rules, py::handle players, int seat, py::handle enemies, int die,
                  int piece, py::handle enemy_places) {
                   return move_and_observe({rule_set_at(rules), players, seat, enemies, die}, piece,
                                           enemy_places);
               });
    module.def("try_move", [](std::size_t rules, int place, int die, py::handle enemy_places) {
        return try_move(rule_set_at(rules), place, die, enemy_places);
    });
}

/// A Batch that works without the GIL, and so needs a lock of its own.
class SharedBatch {
public:
    explicit SharedBatch(Batch::Plan plan) : batch_{std::move(plan)} {}

    py::tuple reset(std::uint64_t seed, std::uint64_t first_game) {
        return report_after([&] { batch_.reset(seed, first_game); });
    }

    py::tuple reset_each(const std::vector<std::uint64_t>& seeds) {
        return report_after([&] { batch_.reset_each(seeds); });
    }

    py::tuple step(const Array<std::int64_t>& actions) {
        // A copy, because another thread could change the array between its check and its use.
        const std::vector<std::int64_t> pieces(actions.data(), actions.data() + actions.size());
        return report_after([&] { batch_.step(pieces); });
    }

private:
    py::tuple report_after(const std::function<void()>& work) {
        const std::size_t size = batch_.size();
        auto observations = blank_array<std::int32_t>(size, row_width);
        auto masks = blank_array<bool>(size, pieces_each);
        auto rewards = blank_array<float>(size);
        auto ended = blank_array<bool>(size);
        auto seats = blank_array<std::int32_t>(size);
        const Batch::Report report{writable_items_of(observations), writable_items_of(masks),
                                   writable_items_of(rewards), writable_items_of(ended),
                                   writable_items_of(seats)};
        {
            const py::gil_scoped_release released;
            const std::scoped_lock lock{mutex_};
            work();
            batch_.report(report);
        }
        return py::make_tuple(observations, masks, rewards, ended, seats);
    }

    std::mutex mutex_;
    Batch batch_;
};

void bind_batch(py::module_& module) {
    py::class_<SharedBatch>(module, "Batch")
        .def(py::init([](std::size_t rules, std::size_t size, std::vector<std::string> opponents,
                         int level, std::optional<std::size_t> seat, bool replaces_illegal,
                         bool restarts) {
            return std::make_unique<SharedBatch>(Batch::Plan{rule_set_at(rules), size,
                                                             std::move(opponents), level, seat,
                                                             replaces_illegal, restarts});
        }))
        .def("reset", &SharedBatch::reset)
        .def("reset_each", &SharedBatch::reset_each)
        .def("step", &SharedBatch::step);
    module.def("afterstates", [](std::size_t rules, const Array<std::int32_t>& observations) {
        const auto rows = items_of(observations);
        auto boards = blank_array<std::int32_t>(rows.size() / row_width, pieces_each, board_width);
        const auto places = writable_items_of(boards);
        {
            const py::gil_scoped_release released;
            write_afterstates(rule_set_at(rules), rows, places);
        }
        return boards;
    });
}

RgbArray rgb_from(const render::Image& image) {
    auto rgb = blank_array<std::uint8_t>(image.height(), image.width(), 3);
    std::uint8_t* next = rgb.mutable_data();
    for (const std::uint32_t pixel : std::span{image.row(0), image.row(image.height())}) {
        *next++ = static_cast<std::uint8_t>(pixel >> 16U);
        *next++ = static_cast<std::uint8_t>(pixel >> 8U);
        *next++ = static_cast<std::uint8_t>(pixel);
    }
    return rgb;
}

render::Image image_from(const RgbArray& rgb) {
    if (rgb.ndim() != 3 || rgb.shape(2) != 3) {
        throw InputError{"an image must have the shape (height, width, 3)"};
    }
    render::Image image{static_cast<int>(rgb.shape(1)), static_cast<int>(rgb.shape(0))};
    const std::uint8_t* next = rgb.data();
    for (std::uint32_t& pixel : std::span{image.row(0), image.row(image.height())}) {
        pixel =
            0xFF000000U | std::uint32_t{next[0]} << 16U | std::uint32_t{next[1]} << 8U | next[2];
        next += 3;
    }
    return image;
}

void bind_history(py::module_& module) {
    py::class_<History>(module, "History")
        .def(py::init(
            [](std::size_t rules, const std::vector<int>& ghosts, const Array<std::int32_t>& rows) {
                return History::read(rule_set_at(rules), ghosts, items_of(rows));
            }))
        .def("save_record", save_record);
}

/// A traceback can keep a Python object alive, so this one can be told when to let go of ffmpeg.
struct ScriptVideo {
    std::optional<VideoWriter> writer;
};

/// Lets other threads run, and raises KeyboardInterrupt if Ctrl+C has been pressed.
void let_python_interrupt() {
    {
        const py::gil_scoped_release released;
        std::this_thread::yield();
    }
    if (PyErr_CheckSignals() != 0) {
        throw py::error_already_set{};
    }
}

void bind_video(py::module_& module) {
    using Size = std::pair<int, int>;
    py::class_<ScriptVideo>(module, "Video")
        .def(py::init([](const std::string& path, Size size, Size shown, double fps,
                         const std::string& codec) {
            const std::map<std::string, Codec> codecs{
                {"h264", Codec::H264}, {"mpeg4", Codec::Mpeg4}, {"mjpeg", Codec::MotionJpeg}};
            const VideoFormat format{.size = {size.first, size.second},
                                     .frames_a_second = fps,
                                     .codec = codecs.at(codec),
                                     .stretched = Extent{shown.first, shown.second}};
            auto video = std::make_unique<ScriptVideo>();
            video->writer.emplace(path, format, FfmpegWait{let_python_interrupt});
            return video;
        }))
        .def("add", [](ScriptVideo& video,
                       const RgbArray& rgb) { video.writer.value().add(image_from(rgb)); })
        .def("finish", [](ScriptVideo& video) { video.writer.value().finish(); })
        .def("close", [](ScriptVideo& video) { video.writer.reset(); });
}

void bind_renderer(py::module_& module) {
    py::class_<HistoryRenderer>(module, "HistoryRenderer")
        .def(py::init([](int width, int height) {
            return std::make_unique<HistoryRenderer>(Extent{width, height});
        }))
        .def("picture", [](HistoryRenderer& renderer,
                           const History& history) { return rgb_from(renderer.picture(history)); })
        .def("write_video",
             [](HistoryRenderer& renderer, const History& history, ScriptVideo& video,
                const py::function& on_frame) {
                 renderer.write_video(history, video.writer.value(), on_frame);
             })
        .def("empty_board",
             [](HistoryRenderer& renderer, std::size_t rules, bool shows_labels) {
                 return rgb_from(renderer.empty_board(rule_set_at(rules), shows_labels));
             })
        .def("with_pieces",
             [](HistoryRenderer& renderer, const RgbArray& board, std::size_t rules,
                const std::vector<std::vector<int>>& places) {
                 render::Image image = image_from(board);
                 renderer.draw_pieces(image, rule_set_at(rules), places);
                 return rgb_from(image);
             })
        .def("with_panel",
             [](HistoryRenderer& renderer, const RgbArray& board, const History& history) {
                 render::Image image = image_from(board);
                 renderer.draw_panel(image, history.moments.back());
                 return rgb_from(image);
             });
}

void bind_engine(py::module_& module) {
    py::class_<AgentEngine>(module, "Engine")
        .def(py::init([](const py::function& agent) {
            return std::make_unique<AgentEngine>([agent](const Position& position) {
                return agent(observation_of(position)).cast<long>();
            });
        }))
        .def("reply_to", &AgentEngine::reply_to);
}

void bind_all(py::module_& module) {
    module.attr("version") = PARLOR_VERSION;
    py::register_local_exception<InputError>(module, "InputError", PyExc_ValueError);
    module.def("printable", [](const std::string& text) { return printable(text); });
    bind_turns(module);
    bind_batch(module);
    bind_history(module);
    bind_video(module);
    bind_renderer(module);
    bind_engine(module);
}

}  // namespace
}  // namespace parlor::app::python

PYBIND11_MODULE(_core, module) {
    parlor::app::python::bind_all(module);
}
