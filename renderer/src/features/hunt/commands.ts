import { Bug, MapPin } from 'lucide-react'
import type { Command } from '../../state/commands.ts'
import { startHunt } from './actions.ts'
import { listedFaults } from './faults.ts'
import { hunting, huntView } from './store.ts'

export const huntFaults: Command = {
  id: 'hunt',
  label: 'Hunt for movement bugs',
  icon: Bug,
  keywords: 'fuzz faults encounters random test',
  needs: 'an up-to-date navmesh, files with no error, and no hunt under way',
  isEnabled: () => !hunting.isRunning && hunting.standing.canStart,
  run: startHunt,
}

export const toggleFaultMarks: Command = {
  id: 'hunt-marks',
  label: 'Faults on the map',
  icon: MapPin,
  needs: 'a hunt that found a fault',
  isEnabled: () => listedFaults().length > 0,
  isChecked: () => huntView.isOnMap && listedFaults().length > 0,
  run: () => huntView.set({ isOnMap: !huntView.isOnMap }),
}
