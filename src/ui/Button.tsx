import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, JSX } from 'react'
import styles from './Button.module.css'

interface ButtonProps extends Omit<ComponentProps<'button'>, 'children' | 'className'> {
  readonly icon: LucideIcon
  readonly label: string
  /** An `icon` or `small` button keeps its label for the tooltip and for screen readers. */
  readonly look?: 'plain' | 'filled' | 'primary' | 'icon' | 'small'
}

/** A disabled button keeps the focus, so undoing the last step by keyboard does not lose one's place. */
export function Button({
  icon: Icon,
  label,
  look = 'plain',
  disabled,
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  const iconOnly = look === 'icon' || look === 'small'
  return (
    <button
      type="button"
      className={styles.button}
      data-look={look}
      aria-label={iconOnly ? label : undefined}
      title={iconOnly ? label : undefined}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      <Icon size={look === 'small' ? 13 : 16} aria-hidden />
      {!iconOnly && label}
    </button>
  )
}
