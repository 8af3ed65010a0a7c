// The C++ export, compiled by g++. examples.maps.test.ts loads the exports that are for JavaScript.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { ODD_TUNING, ODD_WORDS } from '@drover/core/internal/testing'
import { sampleCopy, scratch } from './testing/drover.ts'
import { exportTo, oddProject, run } from './testing/exports.ts'

const PROGRAM = `#include "DroverTuning.h"
#include "DroverTuning.h"
#include <iostream>

static int kindOf(drover::Source source) {
    switch (source) {
    case drover::Source::FOLLOW: return 1;
    case drover::Source::ESCORT: return 2;
    default: return 0;
    }
}

static_assert(drover::priorityOf(drover::Source::KITING) == 165);

int main() {
    using namespace drover;
    std::cout << fear::kQuietMinYards << ' ' << fear::kMaxPathYards << ' ' << arbiter::kDuplicateWindowMs << ' '
              << arbiter::kMode << ' ' << arbiter::kStrict << ' ' << arbiter::kOptIn[1] << ' ' << kindOf(Source::ESCORT) << '\\0';
    for (const auto& each : kSources) std::cout << each.name << '=' << int(each.priority) << ' ';
    for (const auto& each : kSources) if (each.name == "NULL") std::cout << '\\0' << each.help;
}
`

it('g++ compiles the header without a warning, and a program prints the tuned values', async () => {
  const folder = scratch()
  const compile = (...args) =>
    run(folder, 'g++', '-std=c++17', '-Wall', '-Wextra', '-Werror', '-pedantic', ...args)
  await exportTo(folder, oddProject(), 'cpp')
  writeFileSync(join(folder, 'main.cpp'), PROGRAM)
  compile('main.cpp', '-o', 'main')

  const [constants, table, help] = run(folder, './main').split('\0')
  expect(constants).toBe('20.5 35 150 opt-in 1 NULL 2')
  const pairs = Object.entries(ODD_TUNING.priorities).map((pair) => pair.join('='))
  expect(table.trim().split(' ').sort()).toEqual(pairs.sort())
  expect(help).toBe(ODD_WORDS)

  await exportTo(folder, sampleCopy(), 'cpp')
  writeFileSync(
    join(folder, 'main.cpp'),
    '#include "DroverTuning.h"\nstatic_assert(drover::arbiter::kOptIn.empty());\n',
  )
  compile('-fsyntax-only', 'main.cpp')
})
